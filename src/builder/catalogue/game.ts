import type { CatalogueGame } from "../../core/catalogue.ts";
import { safeLink } from "../../core/links.ts";
import { quote, type Report } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import { REQUIRED, type Row } from "./columns.ts";

const CODE = /^[A-Z0-9][A-Z0-9_]{0,31}$/;
const KINDS = ["game", "vendor", "lobby"] as const;
const YES = /^(true|t|yes|y|1([.,]0+)?|x|on|✓|✔)$/i;
const NO = /^(false|f|no|n|0([.,]0+)?|off|-|)$/i;
/** What exports write for an empty cell. */
const NOTHING = /^(null|n\/a|#n\/a|nan|\\N|-)$/i;

/** One row as a game, or nothing when it has a fault. Every fault of the row is reported. */
export function toGame({ cells, placeOf }: Row, report: Report): CatalogueGame | undefined {
  let sound = true;
  const fail = (column: string, problem: string, suggestion?: string) => {
    report("invalid-catalogue", placeOf(column), `${column} ${problem}`, { suggestion });
    sound = false;
  };
  const cell = (column: string) => {
    const text = cells.get(column) ?? "";
    return NOTHING.test(text) && !REQUIRED.includes(column) ? "" : text;
  };
  const code = (column: string, text = cell(column)) => {
    if (text && !CODE.test(text.toUpperCase()))
      fail(column, `must be a code of up to 32 letters, digits and _, not ${quote(text)}.`);
    return text.toUpperCase();
  };
  const flag = (column: string) => {
    if (!YES.test(cell(column)) && !NO.test(cell(column)))
      fail(column, `must be yes or no, not ${quote(cell(column))}.`);
    return YES.test(cell(column));
  };

  for (const column of REQUIRED) if (!cell(column)) fail(column, "is empty.");
  for (const [column, text] of cells) {
    const limit = column === "iconUrl" ? 2000 : 200;
    if (text.length > limit) fail(column, `can have at most ${limit} characters.`);
    else if (/\p{Cc}/u.test(text)) fail(column, "holds a control character.");
  }
  if (/^\d[.,]\d+E\+\d+$/i.test(cell("gameCode")))
    fail(
      "gameCode",
      `is ${cell("gameCode")}: a spreadsheet has rounded it. Format the column as text, and enter it again.`,
    );

  if (!/^[\w-]{0,64}$/.test(cell("provider")))
    fail("provider", `must be an id of letters, digits, - and _, not ${quote(cell("provider"))}.`);

  const iconUrl = cell("iconUrl");
  if (/^([a-z][a-z0-9+.-]*:|\/\/)|\\/i.test(iconUrl) && !(safeLink(iconUrl) && /^https?:/i.test(iconUrl)))
    fail("iconUrl", `must be a path or an http or https address, not ${quote(iconUrl)}.`);
  const kind = KINDS.find((own) => own === (cell("kind").toLowerCase() || "game"));
  if (!kind)
    fail("kind", `must be game, vendor or lobby, not ${quote(cell("kind"))}.`, suggest(cell("kind"), KINDS));

  const languages = [...cells.keys()].filter((column) => column.startsWith("name_") && cell(column)).sort();
  const game: CatalogueGame = {
    provider: cell("provider"),
    vendor: code("vendor"),
    gameType: code("gameType"),
    gameCode: cell("gameCode"),
    name: cell("name"),
    names: Object.fromEntries(languages.map((column) => [column.slice("name_".length), cell(column)])),
    ...(cell("vendorName") && { vendorName: cell("vendorName") }),
    classify: [
      ...new Set(
        cell("classify")
          .split(/[\s|,;]+/)
          .filter(Boolean)
          .map((own) => code("classify", own)),
      ),
    ],
    ...(iconUrl && { iconUrl }),
    hot: flag("hot"),
    maintenance: flag("maintenance"),
    kind: kind ?? "game",
  };
  return sound ? game : undefined;
}
