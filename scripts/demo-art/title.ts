import { type Drawing, place, svg } from "./drawing.ts";
import { CAP, type Line, setLine } from "./lettering.ts";
import { GOLD, mix, type Palette } from "./palettes.ts";

export const TITLE_WIDTH = 300;

/** The most even break, leaning towards a longer last line, which is set larger. */
function split(name: string): [lead: string, main: string] {
  const words = name.split(" ");
  if (words.length === 1 || name.length <= 7) return ["", name];
  const cost = (at: number) =>
    Math.max(words.slice(0, at).join(" ").length * 0.8, words.slice(at).join(" ").length);
  const at = words
    .map((_, i) => i)
    .slice(1)
    .reduce((best, i) => (cost(i) < cost(best) ? i : best));
  return [words.slice(0, at).join(" "), words.slice(at).join(" ")];
}

function raised(art: Drawing, line: Line, face: string[], { deep, mid }: Palette, rim: string): string {
  const href = art.define(`<g>${line.markup}</g>`);
  const fill = art.linear(face, `gradientUnits="userSpaceOnUse" x2="0" y1="${-CAP}" y2="0"`);
  const layer = (drop: number, colour: string, width: number) =>
    svg`<use href="${href}" y="${drop}" stroke="${colour}" stroke-width="${width}"/>`;
  const side = mix(face.at(-2) ?? mid, deep, 0.5);
  return (
    layer(14, rim, 38) +
    layer(0, rim, 38) +
    layer(14, deep, 28) +
    layer(0, deep, 28) +
    layer(10, side, 7) +
    layer(5, side, 7) +
    `<use href="${href}" y="-2" fill="#fff" stroke="#fff" stroke-width="2"/><use href="${href}" fill="${fill}"/>`
  );
}

function ribbon(art: Drawing, colour: string, width: number, height: number): string {
  const [x, y] = [width / 2 + 14, height / 2 + 6];
  const tail = (side: number) =>
    svg`M${side * (x - 8)} ${7 - y}h${side * 28}l${side * -10} ${y}l${side * 10} ${y}h${side * -28}z`;
  return svg`<path d="${tail(1)}${tail(-1)}" fill="${mix(colour, "#000", 0.45)}"/><rect x="${-x}" y="${-y}" width="${x * 2}" height="${y * 2}" rx="4" fill="${art.linear([colour, mix(colour, "#000", 0.35)])}" stroke="#ffd84a" stroke-width="2"/>`;
}

/** A game's name as a logo, centred on x = 0 and standing on y = 0, at most 125 tall. */
export function title(art: Drawing, palette: Palette, name: string, font: string): string {
  const script = font === "lobster";
  const [lead, main] = split(script ? name : name.toUpperCase());
  const pale = ["#fff", "#fff", mix(palette.glow, palette.bright, 0.35), palette.glow];
  const face = art.pick([GOLD, GOLD, pale, ["#fff9a8", "#ffc21c", "#ff6a1c", "#ff9a2e"]]);
  const rim = art.pick([palette.bright, palette.deep, face === pale ? palette.accent : palette.mid]);
  const pose = art.pick(["level", "arch", "slant"]);

  const big = setLine(art, main, font, pose === "arch" && !script ? 0.13 : 0);
  const scale = Math.min((TITLE_WIDTH - 28) / big.width, lead ? 0.54 : 0.7);
  const baseline = script ? -24 : -20;
  let markup = place(raised(art, big, face, palette, rim), 0, baseline, scale);

  if (lead) {
    const small = setLine(art, lead, font);
    const onRibbon = !script && art.pick([true, false, false]);
    const size = Math.min((onRibbon ? 200 : 250) / small.width, onRibbon ? 0.23 : 0.33);
    const y = baseline - scale * CAP - (onRibbon ? 14 : 12);
    const band = place(ribbon(art, palette.accent, small.width * size, size * CAP), 0, y - (size * CAP) / 2);
    const words = onRibbon
      ? `<g fill="#fff">${small.markup}</g>`
      : raised(art, small, face === pale ? GOLD : pale, palette, rim);
    markup = (onRibbon ? band : "") + place(words, 0, y, size) + markup;
  }
  return pose === "slant" ? `<g transform="translate(0-3)skewY(-4)">${markup}</g>` : markup;
}
