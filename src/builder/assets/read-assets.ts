import path from "node:path";
import type { Cache } from "../cache.ts";
import { quote, shownPath, type Place, type Source } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import { toSource } from "../load/decode.ts";
import { readNamedFile, relativePath, resolveFrom, type FileContext } from "../load/files.ts";
import { LIMITS } from "../load/limits.ts";
import type { TypedValue } from "../load/schema.ts";
import { DEVICE_FONTS, isDeviceFont, stringsOf } from "../load/settings.ts";
import { messageOf } from "../user-error.ts";
import { readImage, type ImageAsset } from "./image.ts";
import type { Reference } from "./markdown.ts";

/** The files that settings name, each by its path in the resolved settings. */
export interface Assets {
  images: Map<string, ImageAsset>;
  fonts: Map<string, Buffer>;
  markdown: Map<string, Source>;
  /** The links inside the Markdown files. */
  links: Reference[];
}

const isRemote = (target: string) => /^(https?|data):/i.test(target);

export async function readAssets(
  context: FileContext,
  folder: string,
  typed: TypedValue[],
  cache: Cache,
): Promise<Assets> {
  const { report } = context;
  const assets: Assets = { images: new Map(), fonts: new Map(), markdown: new Map(), links: [] };

  function read(name: string, place: Place, limit: number): Buffer | undefined {
    if (!isRemote(name)) return readNamedFile(context, path.resolve(folder, name), place, limit);
    report(
      "missing-file",
      place,
      `${quote(name)} is an address. Save the file in the project, and give its path.`,
    );
    return undefined;
  }

  async function addImage(name: string, place: Place): Promise<void> {
    const bytes = assets.images.has(name) ? undefined : read(name, place, LIMITS.imageBytes);
    if (!bytes) return;
    const shown = quote(shownPath(path.resolve(folder, name)));
    try {
      const image = await readImage(bytes, cache);
      assets.images.set(name, image);
      if (image.removed.length > 0)
        report("svg-cleaned", place, `${shown} is published without: ${image.removed.join(", ")}.`);
    } catch (error) {
      // A cache folder that cannot be written is no fault of the image.
      if (error instanceof Error && "syscall" in error) throw error;
      const reason = messageOf(error).split("\n")[0]?.replace(/\.$/, "");
      report(
        "invalid-image",
        place,
        `${shown} is not a usable SVG, PNG, JPEG, WebP, AVIF or GIF image (${reason}).`,
      );
    }
  }

  function addFont(name: string, place: Place): void {
    if (!name.includes(".")) {
      const message = `${quote(name)} is not a font. Give the path of a .woff2 file, or one of: ${DEVICE_FONTS.join(", ")}.`;
      report("invalid-font", place, message, {
        suggestion: DEVICE_FONTS.find((own) => name.startsWith(own)) ?? suggest(name, DEVICE_FONTS),
      });
      return;
    }
    const bytes = read(name, place, LIMITS.fontBytes);
    if (!bytes) return;
    const whole =
      bytes.length > 48 &&
      bytes.toString("latin1", 0, 4) === "wOF2" &&
      bytes.readUInt32BE(8) === bytes.length;
    if (whole) assets.fonts.set(name, bytes);
    else report("invalid-font", place, `${quote(name)} is not a whole WOFF2 font.`);
  }

  async function addMarkdown(name: string, place: Place): Promise<void> {
    const bytes = assets.markdown.has(name) ? undefined : read(name, place, LIMITS.markdownBytes);
    if (!bytes) return;
    const source = toSource(path.resolve(folder, name), bytes, report);
    assets.markdown.set(name, source);
    const { referencesIn } = await import("./markdown.ts");
    for (const reference of referencesIn(source)) {
      const { kind, target } = reference;
      if (kind === "link") assets.links.push(reference);
      else
        await addImage(
          isRemote(target) ? target : relativePath(folder, resolveFrom(source.file, target)),
          reference.place,
        );
    }
  }

  for (const value of typed) {
    for (const { text, tree } of stringsOf(value)) {
      if (!tree.place) continue;
      if (value.kind === "image") await addImage(text, tree.place);
      else if (value.kind === "markdown") await addMarkdown(text, tree.place);
      else if (value.kind === "font" && !isDeviceFont(text)) addFont(text, tree.place);
    }
  }
  return assets;
}
