import { Readable } from "node:stream";
import { stringify } from "csv-stringify/sync";
import type { FastifyReply } from "fastify";
import type { Access, Endpoint } from "../../core/api/endpoint.ts";
import { describeFailure } from "../errors.ts";
import type { CallContext, Handler } from "../module.ts";
import type { Caller } from "../modules/sessions/access.ts";

export interface Column<Row> {
  title: string;
  cell(row: Row): string | number;
  /** The server's own figure, whose minus sign is no formula. */
  figure?: true;
}

/** A spreadsheet runs a cell that starts like a formula, and would round or reshape a long run of digits. */
const asText = (text: string) => (/^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^\d{16,}$/.test(text) ? `'${text}` : text);

const lines = (rows: string[][]) =>
  stringify(rows, { record_delimiter: "windows", quoted_match: /[;\t\r\n]/ });

export class CsvFile<Row = unknown> {
  readonly #name: string;
  readonly #columns: Column<Row>[];
  readonly #batches: AsyncIterable<Row[]> | Iterable<Row[]>;

  /** Batches are read only as fast as the client takes them. `name` goes in a header, so it is never a user's text. */
  constructor(name: string, columns: Column<Row>[], batches: AsyncIterable<Row[]> | Iterable<Row[]>) {
    this.#name = name;
    this.#columns = columns;
    this.#batches = batches;
  }

  async *#text(): AsyncGenerator<string> {
    // Without the byte-order mark, Excel reads UTF-8 as the local code page.
    yield `\uFEFF${lines([this.#columns.map(({ title }) => title)])}`;
    const cells = (row: Row) =>
      this.#columns.map((column) =>
        column.figure ? String(column.cell(row)) : asText(String(column.cell(row))),
      );
    for await (const batch of this.#batches) yield lines(batch.map(cells));
  }

  /** A failure midway breaks the connection, so that a part cannot pass for the whole. */
  send(reply: FastifyReply, log: (line: string) => void): FastifyReply {
    const stream = Readable.from(this.#text(), { objectMode: false });
    stream.on("error", (error) => log(`The export ${this.#name} failed: ${describeFailure(error)}`));
    return reply
      .type("text/csv; charset=utf-8")
      .header("content-disposition", `attachment; filename="${this.#name}.csv"`)
      .send(stream);
  }
}

/** `handle`, for a call that is marked `csv`. Check the request before returning: a stream cannot be refused. */
export function handleCsv<Request, Who extends Access, Row>(
  endpoint: Endpoint<Request, string, Who>,
  run: (request: Request, context: CallContext & Caller<Who>) => CsvFile<Row> | Promise<CsvFile<Row>>,
): Handler {
  return { endpoint, run };
}
