import { createRequire } from "node:module";
import { type Drawing } from "./drawing.ts";
import { mix } from "./palettes.ts";

const { icons } = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json") as {
  icons: Record<string, { body: string }>;
};

const LAMP = 'gradientUnits="userSpaceOnUse" cx="11" cy="6" r="27"';

/** An emoji in a 100-unit box round the origin. `lit` turns its flat colours into gradients from one lamp. */
export function emoji(art: Drawing, name: string, lit = true): string {
  const body = icons[name]?.body;
  if (!body) throw new Error(`Unknown emoji "${name}".`);
  const shade = (_: string, colour: string) =>
    `fill="${art.radial([mix(colour, "#fffbe0", 0.3), colour, mix(colour, "#4a0d3a", 0.36)], LAMP)}"`;
  const painted = lit ? body.replace(/fill="(#[0-9a-f]{3,6})"/gi, shade) : body;
  return `<g transform="translate(-50-50)scale(3.125)">${painted.replaceAll(' clip-rule="evenodd"', "")}</g>`;
}
