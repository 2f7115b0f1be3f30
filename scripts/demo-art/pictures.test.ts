import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { Drawing } from "./drawing.ts";
import { figure } from "./motif.ts";
import { paletteNamed } from "./palettes.ts";
import { drawPictures, encode } from "./pictures.ts";

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
const games = parse(read("demo/games.csv"), { columns: true });
const settings = JSON.parse(read("schemas/brand.schema.json")).properties;
const pictures = drawPictures();
const coverOf = (game) => pictures.get(game.iconUrl.replace("/media/demo/", ""));

const cdnPath = (kind, values) =>
  `cdn/${settings.images.properties[kind].default.replace(/\{(\w+)\}/g, (_, name) => values[name])}`;

describe("the demo catalogue", () => {
  test("has 300 games or more, each with its own name and a Bengali one", () => {
    expect(games.length).toBeGreaterThanOrEqual(300);
    expect(new Set(games.map(({ name }) => name)).size).toBe(games.length);
    expect(games.filter((game) => !/\p{Script=Bengali}/u.test(game.name_BN))).toEqual([]);
  });

  test.each(Object.entries(settings.categories.properties))("has games for %s", (code, category) => {
    const { gameType = code, classify, vendors } = category.default;
    const found = games.filter(
      (game) =>
        game.gameType === gameType &&
        (!classify || game.classify === classify) &&
        (!vendors || vendors.includes(game.vendor)),
    );
    expect(found.length).toBeGreaterThanOrEqual(vendors?.length ?? (code === "SPORTS" ? 6 : 12));
  });

  test("has what a brand's defaults point to", () => {
    const column = (name) => games.map((game) => game[name]);
    expect(column("vendor")).toEqual(expect.arrayContaining(settings.footer.properties.vendors.default));
    expect(column("classify")).toEqual(
      expect.arrayContaining(Object.keys(settings.games.properties.slotTypes.properties)),
    );
    for (const { default: tab } of Object.values(settings.home.properties.directLaunch.properties))
      expect(games).toContainEqual(expect.objectContaining({ vendor: tab.vendor, gameCode: tab.gameId }));
  });
});

describe("the demo art", () => {
  test("gives every game a cover of its own", () => {
    expect(games.filter((game) => !coverOf(game))).toEqual([]);
    expect(new Set(games.map(coverOf)).size).toBe(games.length);
  });

  test("never repeats a motif in one palette, which only the title would tell apart", () => {
    const looks = parse(read("demo/covers.csv"), { columns: true }).map(
      (row) => `${row.palette} ${row.motif}`,
    );
    expect(looks.filter((look, i) => looks.indexOf(look) !== i)).toEqual([]);
  });

  test("keeps covers free of a fixed shape, of filters and of text that needs a font", () => {
    const faulty = games.filter((game) => /^<svg[^>]* (viewBox|width)=|<filter|<text/.test(coverOf(game)));
    expect(faulty).toEqual([]);
  });

  test("defines everything that a picture refers to", () => {
    for (const [path, picture] of pictures) {
      const ids = [...picture.matchAll(/(?:href="|url\()#([^")]+)/g)].map(([, id]) => id);
      expect(
        ids.filter((id) => !picture.includes(` id="${id}"`)),
        path,
      ).toEqual([]);
      expect(picture, path).not.toMatch(/NaN|undefined|Infinity/);
    }
  });

  test("has every vendor's pictures at a brand's default paths", () => {
    const paths = games.flatMap(({ vendor, gameType }) => [
      ...["DEFAULT", "ACTIVE"].map((state) => cdnPath("vendorIcon", { vendor, state })),
      ...["WHITE", "COLOR", "PURPLE"].map((tone) => cdnPath("vendorLogo", { vendor, tone })),
      cdnPath("vendorCard", { vendor, gameType: gameType === "LOTT" ? "ELOTT" : gameType }),
    ]);
    expect(paths.filter((path) => !pictures.has(path))).toEqual([]);
  });

  test("writes a vendor's card as an opaque PNG, the same each time", async () => {
    const path = cdnPath("vendorCard", { vendor: "FB", gameType: "SPORTS" });
    const png = await encode(path, pictures.get(path));
    expect(await sharp(png).metadata()).toMatchObject({ format: "png", width: 560, height: 320 });
    expect((await sharp(png).stats()).isOpaque).toBe(true);
    expect(png.equals(await encode(path, pictures.get(path)))).toBe(true);
  });

  test("is drawn the same each time", () => {
    expect(drawPictures()).toEqual(pictures);
  });

  test("names a motif that it cannot draw", () => {
    const draw = (token) => () => figure(new Drawing("seed"), paletteNamed("ocean"), token);
    expect(draw("dragn")).toThrow('Unknown emoji "dragn"');
    expect(draw("@chps")).toThrow(/Unknown prop "chps".*chips/);
  });
});
