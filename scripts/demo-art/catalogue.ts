import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { type Palette, paletteNamed } from "./palettes.ts";

export interface Look {
  palette: Palette;
  scene: string;
  /** A hero and up to two props, apart by spaces. */
  motif: string;
}

export interface DemoGame {
  vendor: string;
  gameType: string;
  gameCode: string;
  name: string;
  look: Look & { font: string };
}

export interface DemoVendor {
  code: string;
  name: string;
  palette: Palette;
  emblem: string;
  games: DemoGame[];
}

function rows<Column extends string>(file: string): Record<Column, string>[] {
  const text = readFileSync(new URL(`../../demo/${file}`, import.meta.url));
  return parse<Record<Column, string>>(text, { columns: true, bom: true, skip_empty_lines: true });
}

/** Joins the catalogue with the look of each cover and vendor. */
export function readVendors(): DemoVendor[] {
  const covers = rows<"vendor" | "gameCode" | "palette" | "scene" | "font" | "motif">("covers.csv");
  const emblems = rows<"vendor" | "palette" | "emblem">("vendors.csv");
  const vendors = new Map<string, DemoVendor>();

  for (const row of rows<"vendor" | "vendorName" | "gameType" | "gameCode" | "name">("games.csv")) {
    const { vendor: code, gameCode } = row;
    const look = covers.find((cover) => cover.vendor === code && cover.gameCode === gameCode);
    if (!look) throw new Error(`demo/covers.csv has no row for ${code} ${gameCode}.`);
    const mark = emblems.find((emblem) => emblem.vendor === code);
    if (!mark) throw new Error(`demo/vendors.csv has no row for ${code}.`);

    const vendor = vendors.get(code) ?? {
      code,
      name: row.vendorName,
      palette: paletteNamed(mark.palette),
      emblem: mark.emblem,
      games: [],
    };
    vendor.games.push({ ...row, look: { ...look, palette: paletteNamed(look.palette) } });
    vendors.set(code, vendor);
  }
  return [...vendors.values()];
}
