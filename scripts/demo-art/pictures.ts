import sharp from "sharp";
import { type DemoVendor, readVendors } from "./catalogue.ts";
import { cover } from "./cover.ts";
import { crests, vendorIcon, vendorLogo } from "./marks.ts";
import { mix } from "./palettes.ts";
import { reelSymbols } from "./symbols.ts";
import { categoryBanners, vendorCard } from "./wide.ts";

type Picture = [path: string, svg: string];

/** The paths are the defaults of the brand schema's `images`. */
function vendorPictures(vendor: DemoVendor): Picture[] {
  const { code, palette, games } = vendor;
  const inks = { WHITE: "#fff", COLOR: mix(palette.mid, palette.deep, 0.25), PURPLE: "#7a4fe0" };
  const firstOfType = games.filter(
    (game) => games.find(({ gameType }) => gameType === game.gameType) === game,
  );
  return [
    [`cdn/TCG_PROD_IMAGES/VENDOR_ICON_SMALL/${code}-DEFAULT.png`, vendorIcon(vendor, false)],
    [`cdn/TCG_PROD_IMAGES/VENDOR_ICON_SMALL/${code}-ACTIVE.png`, vendorIcon(vendor, true)],
    ...Object.entries(inks).map(([tone, ink]): Picture => [
      `cdn/RNG_LIST_VENDOR/${code}-${tone}.png`,
      vendorLogo(vendor, ink),
    ]),
    ...firstOfType.map(({ gameType, look }): Picture => {
      const name = `${gameType === "LOTT" ? "ELOTT" : gameType}-${code}`;
      return [`cdn/SUBMENU_IMG/STYLE4/${name}.png`, vendorCard(name, look)];
    }),
  ];
}

/** Every demo picture as SVG, by its path under lib/demo. */
export function drawPictures(): Map<string, string> {
  const vendors = readVendors();
  return new Map([
    ...vendors.flatMap(({ games }) =>
      games.map((game): Picture => [`covers/${game.vendor}-${game.gameCode}.svg`, cover(game)]),
    ),
    ...vendors.flatMap(vendorPictures),
    ...crests().map((file, i): Picture => [`crests/${i + 1}.svg`, file]),
    ...reelSymbols().map(([name, file]): Picture => [`symbols/${name}.svg`, file]),
    ...categoryBanners().map(([name, file]): Picture => [`banners/${name}.svg`, file]),
  ]);
}

/** The bytes to store at a picture's path. */
export async function encode(path: string, picture: string): Promise<Buffer> {
  const bytes = Buffer.from(picture);
  return path.endsWith(".png")
    ? sharp(bytes).png({ palette: true, effort: 1, dither: 0.6 }).toBuffer()
    : bytes;
}
