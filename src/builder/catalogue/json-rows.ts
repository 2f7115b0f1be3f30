import { quote, startOf, type Report, type Source } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import { parseJsonc } from "../load/jsonc.ts";
import { childrenOf, treeAt, type Tree } from "../load/tree.ts";
import { columnOf, COLUMNS, tidy, type Row } from "./columns.ts";

/** A number is taken as written, because a long game code would be rounded. */
function cellOf(tree: Tree): string | undefined {
  if (tree.type === "object") return undefined;
  if (tree.type === "array") return tree.items.map((item) => cellOf(item) ?? "?").join(" ");
  const { value, place } = tree;
  if (typeof value === "number" && place)
    return place.source.text.slice(place.offset, place.offset + place.length);
  return tidy(String(value ?? ""));
}

/** A list of games, bare or under `games`, with the CSV's columns as keys. */
export function jsonRows(source: Source, report: Report): Row[] {
  const root = parseJsonc(source, report);
  if (!root) return [];
  const list = root.type === "object" ? treeAt(root, ["games"]) : root;
  if (list?.type !== "array") {
    report(
      "invalid-catalogue",
      root.place ?? startOf(source),
      'The file must hold a list of games, bare or under "games".',
    );
    return [];
  }

  const unused = new Set<string>();
  return list.items.flatMap((game): Row[] => {
    const place = game.place ?? startOf(source);
    if (game.type !== "object") {
      report("invalid-catalogue", place, "A game must be an object.");
      return [];
    }
    const cells = new Map<string, string>();
    const trees = new Map<string, Tree>();
    const names = childrenOf(game.entries.get("names")).map(
      ([language, tree]) => [`name_${language}`, tree] as const,
    );
    for (const [key, tree] of [...game.entries, ...names]) {
      const column = columnOf(key);
      const cell = cellOf(tree);
      if (column && cell !== undefined) {
        cells.set(column, cell);
        trees.set(column, tree);
      } else if (column) report("invalid-catalogue", tree.place ?? place, `${column} cannot be an object.`);
      else if (key !== "names" && !unused.has(key)) {
        unused.add(key);
        report("ignored-catalogue-data", tree.keyPlace ?? place, `The key ${quote(key)} is not used.`, {
          suggestion: suggest(key, COLUMNS),
        });
      }
    }
    return [{ cells, placeOf: (column = "") => trees.get(column)?.place ?? place }];
  });
}
