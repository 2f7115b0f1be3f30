import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Font } from "fontkit";
import type { ImageAsset } from "../assets/image.ts";
import { openImage } from "../assets/sharp.ts";
import { sha256 } from "../cache.ts";
import { escapeHtml } from "./html.ts";

const require = createRequire(import.meta.url);
let font: Font | undefined;

function bundledFont(): Font {
  const { create } = require("fontkit") as { create(bytes: Buffer): Font };
  return (font ??= create(
    readFileSync(require.resolve("@fontsource/sora/files/sora-latin-700-normal.woff")),
  ));
}

/** A bundled font's outlines come out the same on every machine, with or without fonts installed. */
function outlines(text: string, colour: string): Omit<ImageAsset, "hash" | "removed"> | undefined {
  const { glyphs, positions, bbox } = bundledFont().layout(text);
  if (glyphs.some((glyph) => glyph.id === 0) || !(bbox.width > 0)) return undefined;
  let x = 0;
  const paths = glyphs.map((glyph, index) => {
    const path = glyph.path.translate(x, 0).scale(1, -1).toSVG();
    x += positions[index]?.xAdvance ?? 0;
    return path;
  });
  const box = [bbox.minX, -bbox.maxY, bbox.width, bbox.height].join(" ");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><path fill="${colour}" d="${paths.join("")}"/></svg>`;
  return { bytes: Buffer.from(svg), vector: true, width: bbox.width, height: bbox.height };
}

async function inSystemFont(text: string, colour: string): Promise<Omit<ImageAsset, "hash" | "removed">> {
  const label = `<text x="40" y="280" font-family="sans-serif" font-weight="700" font-size="200" fill="${colour}">${escapeHtml(text)}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${text.length * 240 + 80}" height="400">${label}</svg>`;
  const { data, info } = await (
    await openImage(Buffer.from(svg))
  )
    .trim()
    .png()
    .toBuffer({ resolveWithObject: true });
  return { bytes: data, vector: false, width: info.width, height: info.height };
}

/** A line of text as a picture, cropped to its ink. */
export async function lettering(text: string, colour: string): Promise<ImageAsset> {
  const line = [...text.replace(/\s+/g, " ").trim()].slice(0, 48).join("");
  const image = outlines(line, colour) ?? (await inSystemFont(line, colour));
  return { ...image, hash: sha256(image.bytes), removed: [] };
}
