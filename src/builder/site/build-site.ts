import path from "node:path";
import type { Brand } from "../brand.ts";
import { sha256, type Cache } from "../cache.ts";
import type { Runtime } from "../runtime.ts";
import { isIntact, readIfThere, readRecord } from "./record.ts";
import { renderSite } from "./render-site.ts";
import { writeSite } from "./write-site.ts";

export interface BuildOptions {
  out: string;
  /** The output folder of an earlier release. It may be `out` itself. */
  previous?: string | undefined;
  runtime: Runtime;
  cache: Cache;
}

function fingerprintOf({ id, config, assets, messages }: Brand, runtime: Runtime): string {
  const files = [
    ...[...assets.images].map(([name, image]) => [name, image.hash]),
    ...[...assets.fonts].map(([name, bytes]) => [name, sha256(bytes)]),
    ...[...assets.markdown].map(([name, { text }]) => [name, text]),
  ];
  return sha256(JSON.stringify([runtime.hash, id, config, messages, files]));
}

/** The assets of the release before this one. What it carried in turn is dropped, so a site does not grow for ever. */
function earlierAssets(folder: string, fingerprint: string): string[] {
  const record = readRecord(folder);
  if (!record || record.fingerprint === fingerprint) return record?.carried ?? [];
  return Object.keys(record.files).filter(
    (file) => file.startsWith("assets/") && !record.carried.includes(file),
  );
}

export async function buildSite(
  brand: Brand,
  options: BuildOptions,
): Promise<{ folder: string; unchanged: boolean }> {
  const folder = path.resolve(options.out, brand.id);
  const fingerprint = fingerprintOf(brand, options.runtime);
  const earlierFolder = options.previous && path.resolve(options.previous, brand.id);
  const earlier = earlierFolder ? earlierAssets(earlierFolder, fingerprint) : [];

  const record = readRecord(folder);
  const sameCarried =
    record &&
    earlier.every((file) => file in record.files) &&
    record.carried.every((file) => earlier.includes(file));
  if (record?.fingerprint === fingerprint && sameCarried && isIntact(folder, record))
    return { folder, unchanged: true };

  const contents = await renderSite(brand, options.runtime, options.cache);
  const carried: string[] = [];
  for (const file of earlier) {
    const content = earlierFolder && !contents.has(file) && readIfThere(path.join(earlierFolder, file));
    if (!content) continue;
    contents.set(file, content);
    carried.push(file);
  }
  writeSite(folder, contents, { fingerprint, carried });
  return { folder, unchanged: false };
}
