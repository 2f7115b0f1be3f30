import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load, root } from "../../../tests/cli/support.ts";
import { toRecord } from "../diagnostics/diagnostic.ts";
import { readCatalogue } from "./read-catalogue.ts";

const header = "provider,vendor,gameType,gameCode,name,name_BN,classify,hot";
const rows = ["hub,PG,RNG,007,Café Spin,ঘূর্ণি,JP SC,true", "hub,JL,FISH,reef,Reef,,,false"];
const clean = `${[header, ...rows].join("\n")}\n`;
const read = (content, file = "games.csv") => readCatalogue(file, Buffer.from(content));
const faults = (content) => read(content).diagnostics.map(toRecord);

test("a row becomes a game", () => {
  expect(read(clean).catalogue.games[0]).toEqual({
    provider: "hub",
    vendor: "PG",
    gameType: "RNG",
    gameCode: "007",
    name: "Café Spin",
    names: { BN: "ঘূর্ণি" },
    classify: ["JP", "SC"],
    hot: true,
    maintenance: false,
    kind: "game",
  });
});

test.each(
  Object.entries({
    semicolons: clean.replaceAll(",", ";"),
    "tabs, in UTF-16": Buffer.from(`\uFEFF${clean.replaceAll(",", "\t")}`, "utf16le"),
    "a title row": `Our "games, 2027,,,\n\n${clean}`,
    "a sep= line": `sep=;\n${clean.replaceAll(",", ";")}`,
    "blank rows": clean.replaceAll("\n", "\n\n,,,,,,,\n"),
    "headers in another case": clean.replace(
      header,
      "PROVIDER,Vendor,Game Type,game_code,Name,name bn,Classify,HOT",
    ),
    "a byte-order mark and CRLF": `\uFEFF${clean.replaceAll("\n", "\r\n")}`,
    "padding and quotes": clean.replace(/[^,\n]+/g, ' "$&" '),
    "empty columns around": clean.replace(/^.+$/gm, ",$&,,"),
    "a repeated header": [header, rows[0], header, rows[1]].join("\n"),
    "other spellings": clean
      .replace("true", "Yes")
      .replace("false", "0")
      .replace("JP SC", "jp|sc")
      .replace("007", '="007"')
      .normalize("NFD"),
  }),
)("a file with %s gives the same games", (_, content) => {
  expect(read(content)).toEqual({ catalogue: read(clean).catalogue, diagnostics: [] });
});

test("JSON gives the same games, and so the same hash", () => {
  const { catalogue } = read(clean);
  expect(read(JSON.stringify(catalogue.games), "games.json").catalogue).toEqual(catalogue);
  expect(read(JSON.stringify({ games: catalogue.games }), "games.json").catalogue).toEqual(catalogue);
  expect(read(clean.replace("Reef", "Reefs")).catalogue.hash).not.toBe(catalogue.hash);
});

test("Windows-1252 is read, with a warning", () => {
  const { catalogue, diagnostics } = read(Buffer.from(`${header}\nhub,PG,RNG,a,Caf\xe9\x92s`, "latin1"));
  expect(catalogue.games[0].name).toBe("Café’s");
  expect(diagnostics).toMatchObject([{ code: "encoding" }]);
});

test.each([
  ["hub,PG,RNG,a,,,,", "name is empty", 14],
  ["hub.,PG,RNG,a,A,,,", "must be an id", 1],
  ["hub,PG,RNG,a,A,,,maybe", "yes or no", 18],
  ["hub,PG,RNG,1.2E+11,A,,,", "rounded", 12],
  ["hub,PG,RNG,007,Other,,,", "listed twice", 12],
  ["hub,PG,RNG,a,Gold, Inc,,,true", "more cells", 26],
  ['hub,PG,RNG,a,"Open', "never closed", 1],
])("the row %s is an error at its cell", (row, words, column) => {
  expect(faults(`Title\n${clean}\n${row}\n`)).toMatchObject([
    { severity: "error", line: 6, column, message: expect.stringContaining(words) },
  ]);
});

test("a file that is no catalogue says why", () => {
  expect(faults(clean.replace("gameCode", "gameCod"))).toMatchObject([
    { suggestion: "gameCode" },
    { severity: "error" },
  ]);
  expect(faults(header)[0].message).toContain("no games");
  expect(faults("PK\x03\x04")[0].message).toContain("workbook");
});

test("a brand's catalogue is read and checked with the brand", async () => {
  const platform = { catalogue: "../games.csv", exclude: { games: ["JL/reff"] } };
  const { brand, records } = await load(
    {},
    { "brands/acme/platform.json": platform, "brands/games.csv": clean },
  );
  expect(brand.catalogue.games).toHaveLength(2);
  expect(records).toMatchObject([
    { code: "unknown-provider" },
    { code: "unused-setting", suggestion: "JL/reef" },
  ]);

  const broken = await load(
    {},
    { "brands/acme/platform.json": platform, "brands/games.csv": clean.replace("true", "?") },
  );
  expect(broken.records).toMatchObject([{ brand: "acme", file: "brands/games.csv", line: 2 }]);
  expect(broken.brand).toBeUndefined();
});

test("the demo catalogue is clean", () => {
  const { catalogue, diagnostics } = read(readFileSync(`${root}/demo/games.csv`));
  expect(diagnostics).toEqual([]);
  expect(catalogue.games.length).toBeGreaterThanOrEqual(300);
});
