import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font, type Glyph } from "fontkit";
import { type Drawing, lookUp, svg } from "./drawing.ts";

const FILES: Record<string, string> = {
  bebas: "bebas-neue/files/bebas-neue-latin-400",
  bungee: "bungee/files/bungee-latin-400",
  cinzel: "cinzel/files/cinzel-latin-900",
  lilita: "lilita-one/files/lilita-one-latin-400",
  lobster: "lobster/files/lobster-latin-400",
  righteous: "righteous/files/righteous-latin-400",
};

/** Every font is scaled so that its capitals are this tall. */
export const CAP = 100;

const fonts = new Map<string, Font>();

function fontNamed(name: string): Font {
  const known = fonts.get(name);
  if (known) return known;
  const file = createRequire(import.meta.url).resolve(
    `@fontsource/${lookUp(FILES, name, "font")}-normal.woff2`,
  );
  const font = create(readFileSync(file));
  if ("fonts" in font) throw new Error(`${file} holds several fonts.`);
  fonts.set(name, font);
  return font;
}

const COMMANDS = { moveTo: "m", lineTo: "l", quadraticCurveTo: "q", bezierCurveTo: "c", closePath: "z" };

/** Relative whole numbers: a third of the size of fontkit's own output. */
function outline(glyph: Glyph, scale: number): string {
  let pen = [0, 0];
  let start = pen;
  const steps = glyph.path.commands.map(({ command, args }) => {
    const points = args.map((value, i) => Math.round(value * (i % 2 ? -scale : scale)));
    const step = COMMANDS[command] + points.map((value, i) => value - (pen[i % 2] ?? 0)).join(" ");
    pen = command === "closePath" ? start : points.slice(-2);
    if (command === "moveTo") start = pen;
    return step;
  });
  return steps
    .join("")
    .replace(/l0 0(?!\d)/g, "")
    .replace(/l0 /g, "v")
    .replace(/l(-?\d+) 0/g, "h$1")
    .replaceAll(" -", "-");
}

export interface Line {
  markup: string;
  width: number;
}

/** Text as outlines, centred on x = 0 with its baseline at y = 0. `arch` is the turn of the last letter, in radians. */
export function setLine(art: Drawing, text: string, fontName: string, arch = 0): Line {
  const font = fontNamed(fontName);
  const scale = CAP / font.layout("H").bbox.maxY;
  const run = font.layout(text);
  const width = run.advanceWidth * scale;
  let x = -width / 2;
  const letters = run.glyphs.map((glyph, i) => {
    const left = x;
    const advance = (run.positions[i]?.xAdvance ?? 0) * scale;
    x += advance;
    const d = outline(glyph, scale);
    if (!d) return "";
    const href = art.define(`<path d="${d}"/>`);
    if (!arch) return svg`<use href="${href}" x="${left}"/>`;
    const radius = width / 2 / arch;
    const turn = (((left + advance / 2) / radius) * 180) / Math.PI;
    return svg`<use href="${href}" x="${-advance / 2}" transform="rotate(${turn.toFixed(1)} 0 ${radius})"/>`;
  });
  return { markup: letters.join(""), width };
}

/** A short text centred on a point, such as a card's rank. */
export function label(
  art: Drawing,
  text: string,
  x: number,
  y: number,
  height: number,
  fill: string,
): string {
  const { markup } = setLine(art, text, "lilita");
  return svg`<g fill="${fill}" stroke="none" transform="translate(${x} ${y + height / 2})scale(${(height / CAP).toFixed(3)})">${markup}</g>`;
}
