import type { Catalogue, CatalogueGame } from "../../core/catalogue.ts";
import { sha256 } from "../cache.ts";
import {
  address,
  collector,
  hasErrors,
  startOf,
  type Diagnostic,
  type Report,
} from "../diagnostics/diagnostic.ts";
import { toSource } from "../load/decode.ts";
import { LIMITS } from "../load/limits.ts";
import type { Row } from "./columns.ts";
import { csvRows } from "./csv-rows.ts";
import { toGame } from "./game.ts";
import { jsonRows } from "./json-rows.ts";

export interface CatalogueResult {
  catalogue?: Catalogue;
  diagnostics: Diagnostic[];
}

const MOST_DIAGNOSTICS = 200;
const WORKBOOK = /^(504b0304|d0cf11e0)/;

function gamesOf(rows: Row[], report: Report, enough: () => boolean): CatalogueGame[] {
  const games = new Map<string, { game: CatalogueGame; row: Row }>();
  for (const row of rows) {
    if (enough()) break;
    const game = toGame(row, report);
    if (!game) continue;
    const key = `${game.vendor}/${game.gameCode}`;
    const first = games.get(key);
    if (!first) {
      games.set(key, { game, row });
      continue;
    }
    const related = first.row.placeOf("gameCode");
    const same = JSON.stringify(first.game) === JSON.stringify(game);
    const message = `${key} is listed twice${same ? "" : ", with different details"}; the first is at ${address(related)}.`;
    report(same ? "ignored-catalogue-data" : "invalid-catalogue", row.placeOf("gameCode"), message, {
      related,
    });
  }
  return [...games.values()].map(({ game }) => game);
}

/** Reads CSV or JSON, told apart by content. */
export function readCatalogue(file: string, bytes: Buffer): CatalogueResult {
  const { diagnostics, report } = collector("");
  if (WORKBOOK.test(bytes.toString("hex", 0, 4))) {
    report("invalid-catalogue", startOf({ file, text: "" }), "This is a workbook. Save it as CSV (UTF-8).");
    return { diagnostics };
  }
  const source = toSource(file, bytes, report);
  const rows = (/^\s*([[{]|\/[/*])/.test(source.text) && !/\.[ct]sv$/i.test(file) ? jsonRows : csvRows)(
    source,
    report,
  );
  if (rows.length > LIMITS.catalogueGames)
    report(
      "too-large",
      startOf(source),
      `This lists ${rows.length} games; the limit is ${LIMITS.catalogueGames}.`,
    );
  if (rows.length === 0 && !hasErrors(diagnostics))
    report("invalid-catalogue", startOf(source), "This lists no games.");

  const enough = () =>
    rows.length > LIMITS.catalogueGames || (diagnostics.length >= MOST_DIAGNOSTICS && hasErrors(diagnostics));
  const games = gamesOf(rows, report, enough);
  if (hasErrors(diagnostics)) return { diagnostics };
  return { catalogue: { hash: sha256(JSON.stringify(games)), games }, diagnostics };
}
