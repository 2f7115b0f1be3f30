import { createRequire } from "node:module";
import { formatHex, oklch } from "culori";
import type { Drawing } from "./drawing.ts";

const { icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json") as {
  icons: Record<string, { body: string }>;
};

const LAMP = '<radialGradient gradientUnits="userSpaceOnUse" cx="11" cy="6" r="27"/>';

/** Changes lightness alone, since mixing in black or white would dull the colour. */
function relight(colour: string, lift: number, vividness: number): string {
  const base = oklch(colour);
  return base ? formatHex({ ...base, l: base.l + lift, c: base.c * vividness }) : colour;
}

/** An emoji in a 100-unit box round the origin. `lit` turns its flat colours into gradients from one lamp. */
export function emoji(art: Drawing, name: string, lit = true): string {
  const body = icons[name]?.body;
  if (!body) throw new Error(`Unknown emoji "${name}".`);
  const lamp = lit ? `href="${art.define(LAMP)}"` : "";
  const shade = (_: string, colour: string) =>
    `fill="${art.radial([relight(colour, 0.12, 1), relight(colour, 0.01, 1.15), relight(colour, -0.17, 1.15)], lamp)}"`;
  const painted = lit ? body.replace(/fill="(#[0-9a-f]{3,6})"/gi, shade) : body;
  return `<g transform="translate(-50-50)scale(3.125)">${painted.replaceAll(' clip-rule="evenodd"', "")}</g>`;
}
