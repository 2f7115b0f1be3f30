import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { PGlite, type PGliteOptions, types } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { OperatorError } from "../errors.ts";
import type { Database, Listen } from "./database.ts";

export async function openPglite(
  options: PGliteOptions,
  label: string,
): Promise<Database & { client: PGlite }> {
  // Left alone, PGlite gives a bigint as a number or a BigInt by its size, where pg gives a string.
  const client = await PGlite.create({ ...options, parsers: { [types.INT8]: (value) => value } });
  const listen: Listen = async (channel, { onMessage }) => {
    const stop = await client.listen(channel, onMessage);
    // PGlite would take any argument for a transaction.
    return () => stop();
  };
  return { db: drizzle(client), listen, client, label, close: () => client.close() };
}

/** The caller must hold the folder's lock. */
export async function openEmbedded(folder: string): Promise<Database> {
  const dataDir = path.join(folder, "db");
  // A first start that was cut short leaves half a database, which holds nothing yet.
  const unfinished = path.join(folder, "db.unfinished");
  if (existsSync(unfinished)) await rm(dataDir, { recursive: true, force: true });
  if (!existsSync(dataDir)) await writeFile(unfinished, "");

  const database = await openPglite({ dataDir }, `The data folder ${folder}`).catch((cause: unknown) => {
    const reason = cause instanceof Error ? cause.message : "it is damaged";
    throw new OperatorError(
      `The database in ${dataDir} cannot be opened (${reason}). Restore it from a backup, or choose another --data folder.`,
      { cause },
    );
  });
  await rm(unfinished, { force: true });
  return database;
}
