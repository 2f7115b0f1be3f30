// Every string of the product. The builder reads this; the browser gets only the bundles that a page needs, as JSON.
import type { MessageCatalogue, Messages } from "../../core/site.ts";

/** A bundle is a file of the same name in en/ and bn/, with one export. */
function bundles(files: Record<string, Record<string, Messages>>): Record<string, Messages> {
  return Object.fromEntries(
    Object.entries(files).map(([file, exports]) => [
      file.replace(/^.*\/|\.ts$/g, ""),
      Object.values(exports)[0] ?? {},
    ]),
  );
}

export const catalogue: MessageCatalogue = {
  EN: bundles(import.meta.glob("./en/*.ts", { eager: true })),
  BN: bundles(import.meta.glob("./bn/*.ts", { eager: true })),
};
