import type { Place } from "../diagnostics/diagnostic.ts";

export const REQUIRED = ["provider", "vendor", "gameType", "gameCode", "name"];
export const COLUMNS = [...REQUIRED, "vendorName", "classify", "iconUrl", "hot", "maintenance", "kind"];

/** One game as it was written, by column. Places are worked out only for a row with a fault. */
export interface Row {
  cells: Map<string, string>;
  placeOf(column?: string): Place;
}

/** A cell without the padding and invisible characters that pasting leaves. */
export const tidy = (cell: string) =>
  cell
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");

const plain = (heading: string) => heading.toLowerCase().replace(/[\s_.*:-]/g, "");

/** The column that a heading names, in any case and spacing: `Game Code` is gameCode, and `name bn` is name_BN. */
export function columnOf(heading: string): string | undefined {
  const language = /^name[ _.(-]+([a-z]{2,3}(?:[_-][a-z]{2,4})?)\)?$/i.exec(tidy(heading))?.[1];
  if (language) return `name_${language.toUpperCase().replace("-", "_")}`;
  return COLUMNS.find((column) => plain(column) === plain(tidy(heading)));
}
