import { CsvError, parse } from "csv-parse/sync";
import {
  lineStarts,
  quote,
  startOf,
  type Place,
  type Report,
  type Source,
} from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import { columnOf, COLUMNS, REQUIRED, tidy, type Row } from "./columns.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_LINES = 50;

/** Spreadsheets protect a code such as 007 by writing it as ="007", and the parser keeps quotes that padding follows. */
const unwrap = (cell: string) => tidy(cell.replace(/^\s*="(.*)"\s*$|^"(.*)"\s+$/, "$1$2"));

/** The line and delimiter that name the most required columns. Whatever lies above is a title. */
function findHeader(source: Source): { index: number; delimiter: string } | undefined {
  let best: ReturnType<typeof findHeader>;
  let most = 1;
  for (const [index, line] of source.text.split("\n", HEADER_WITHIN_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = line.split(delimiter, 200).map((cell) => columnOf(cell.replaceAll('"', "")));
      const count = REQUIRED.filter((column) => columns.includes(column)).length;
      if (count > most) [best, most] = [{ index, delimiter }, count];
    }
  }
  return best;
}

interface Line {
  cells: string[];
  placeOf(cell?: number): Place;
}

function readLines(source: Source, first: number, delimiter: string, report: Report): Line[] | undefined {
  const starts = lineStarts(source);
  const lines: Line[] = [];
  let next = first;
  try {
    parse(source.text.slice(starts[first]), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      on_record(record: string[], context) {
        const start = starts[next] ?? 0;
        next = first + context.lines;
        const placeOf = (cell = 0): Place => {
          const text = source.text.slice(start, starts[first + context.lines]);
          const after = record
            .slice(0, cell)
            .reduce((at, own) => Math.max(at, text.indexOf(own, at)) + own.length + 1, 0);
          const offset = Math.min(
            text.trimEnd().length,
            Math.max(after, text.indexOf(record[cell] ?? "", after)),
          );
          return { source, offset: start + offset, length: record[cell]?.length ?? 1, pointer: "" };
        };
        lines.push({ cells: record.map(unwrap), placeOf });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = { ...startOf(source), offset: starts[next] ?? 0 };
    report("invalid-catalogue", place, "A quote in this row is never closed.");
    return undefined;
  }
  return lines;
}

function readColumns(header: Line, report: Report): (string | undefined)[] | undefined {
  const columns = header.cells.map(columnOf);
  let usable = true;
  for (const [index, heading] of header.cells.entries()) {
    const column = columns[index];
    if (column && columns.indexOf(column) < index) {
      report("invalid-catalogue", header.placeOf(index), `There are two ${column} columns.`);
      usable = false;
    } else if (heading && !column) {
      const details = { suggestion: suggest(heading, COLUMNS) };
      report(
        "ignored-catalogue-data",
        header.placeOf(index),
        `The column ${quote(heading)} is not used.`,
        details,
      );
    }
  }
  const missing = REQUIRED.filter((column) => !columns.includes(column));
  if (missing.length > 0)
    report("invalid-catalogue", header.placeOf(), `These columns are missing: ${missing.join(", ")}.`);
  return usable && missing.length === 0 ? columns : undefined;
}

export function csvRows(source: Source, report: Report): Row[] {
  const found = findHeader(source);
  if (!found) {
    const message = `None of the first ${HEADER_WITHIN_LINES} lines names the columns: ${REQUIRED.join(", ")}.`;
    report("invalid-catalogue", startOf(source), message);
    return [];
  }
  const [header, ...lines] = readLines(source, found.index, found.delimiter, report) ?? [];
  const columns = header && readColumns(header, report);
  if (!columns) return [];

  const width = header.cells.findLastIndex(Boolean) + 1;
  return lines.flatMap(({ cells, placeOf }): Row[] => {
    const filled = cells.filter(Boolean);
    if (filled.length === 0) return [];
    if (
      REQUIRED.every(
        (column) => tidy(cells[columns.indexOf(column)] ?? "") === header.cells[columns.indexOf(column)],
      )
    )
      return [];
    if (filled.length === 1 || /^(#|totals?$)/i.test(filled[0] ?? "")) {
      report(
        "ignored-catalogue-data",
        placeOf(cells.findIndex(Boolean)),
        "This row is read as a note, not as a game.",
      );
      return [];
    }
    if (cells.slice(width).some(Boolean)) {
      const message = `This row has more cells than the header. Put quotes around a value that holds ${quote(found.delimiter)}.`;
      report("invalid-catalogue", placeOf(width), message);
      return [];
    }
    const named = columns.flatMap((column, index) => (column ? [[column, cells[index] ?? ""] as const] : []));
    return [
      {
        cells: new Map(named),
        placeOf: (column) => placeOf(column ? Math.max(0, columns.indexOf(column)) : 0),
      },
    ];
  });
}
