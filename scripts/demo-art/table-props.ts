// Props of the gaming table. Like every prop, each fills a 100-unit box round the origin.
import { type Drawing, place, polar, star, svg, times } from "./drawing.ts";
import { label } from "./lettering.ts";
import { GOLD, mix, type Palette } from "./palettes.ts";

export type Prop = (art: Drawing, palette: Palette, option: string) => string;

const RED = "#e01a36";
const BLACK = "#1b1830";
const HEART = "M0 10C-17-2-9-15 0-6C9-15 17-2 0 10z";
const SPADE = "M0-11C16 0 9 11 1 5l3 6h-8l3-6C-9 11-16 0 0-11z";
const DIAMOND = "M0-11Q4-4 9 0Q4 4 0 11Q-4 4-9 0Q-4-4 0-11z";

export const paper = (art: Drawing) => art.linear(["#fff", "#fff", "#d5d3e8"], 'x2=".6" y2="1"');

/** A band cut into equal parts, of which every `every`th is painted. */
export function dashes(
  radius: number,
  width: number,
  colour: string,
  parts: number,
  every = 2,
  turn = 0,
): string {
  const part = (2 * Math.PI * radius) / parts;
  const pattern = `${part.toFixed(2)} ${(part * (every - 1)).toFixed(2)}`;
  return svg`<circle r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${pattern}" transform="rotate(${turn})"/>`;
}

export function bulbs(radius: number, size: number, count: number): string {
  const gap = ((2 * Math.PI * radius) / count).toFixed(2);
  return svg`<circle r="${radius}" fill="none" stroke="#fffbe0" stroke-width="${size}" stroke-linecap="round" stroke-dasharray="0 ${gap}"/>`;
}

function chipFace(art: Drawing, colour: string): string {
  const body = art.linear([mix(colour, "#fff", 0.2), mix(colour, "#000", 0.25)]);
  return art.use(
    `<circle r="46" fill="${body}"/>${dashes(40, 12, "#fff", 16)}<circle r="29" fill="${art.linear(GOLD)}"/><circle r="25" fill="${body}"/><path d="${SPADE}" fill="#fff" transform="scale(1.5)"/>`,
  );
}

function chipStack(art: Drawing, colour: string, count: number): string {
  const edge = art.use(
    `<path d="M-23 0v6a23 10 0 0 0 46 0v-6z" fill="${mix(colour, "#000", 0.2)}"/><path d="M-23 3a23 10 0 0 0 46 0" fill="none" stroke="#fff" stroke-width="4" stroke-dasharray="6 9" stroke-dashoffset="-2"/>`,
  );
  const top = svg`<g transform="translate(0 ${7 - count * 7})scale(.5 .22)">${chipFace(art, colour)}</g>`;
  return times(count, (i) => place(edge, i % 2 ? 1 : -1, -i * 7)) + top;
}

const chip: Prop = (art, { accent }) =>
  `<circle cx="3" cy="4" r="46" fill="${mix(accent, "#000", 0.5)}"/>${chipFace(art, accent)}`;

const chips: Prop = (art, { accent }) =>
  place(chipStack(art, "#2c2a4a", 8), 2, 12) +
  place(chipStack(art, accent, 5), -24, 28) +
  place(chipStack(art, "#f0a81c", 3), 24, 33);

const cards: Prop = (art, _, ranks) => {
  const hand = [...ranks].map((rank, i) => {
    const fromTop = ranks.length - 1 - i;
    const suit = [SPADE, HEART, DIAMOND][(fromTop + ranks.charCodeAt(0)) % 3] ?? SPADE;
    const ink = suit === SPADE ? BLACK : RED;
    const pip = `<path d="${suit}" fill="${ink}"/>`;
    const card = `<rect x="-28" y="-40" width="56" height="80" rx="6" fill="${paper(art)}" stroke="#9a93b5" stroke-width=".7"/>${label(art, rank, -18, -28, 13, ink)}${place(pip, -18, -13, 0.5)}${place(pip, 4, 10, 1.7)}`;
    const spread = i - (ranks.length - 1) / 2;
    return place(card, spread * 20, Math.abs(spread) * 5, 1, spread * 19);
  });
  return `<path d="M-25-30h50v60h-50z"/>${hand.join("")}`;
};

const roulette: Prop = (art) => {
  const gold = art.linear(GOLD, 'y2="1"');
  const wood = art.radial(["#d9812f", "#9a4515", "#4d1a08"], 'cx=".4" cy=".3" r=".75"');
  const spokes = times(4, (i) => `M0 0L${polar(15, i * 90 + 25)}`);
  return `<circle r="50" fill="${wood}"/><circle r="43" fill="${gold}"/><circle r="41" fill="${BLACK}"/>${dashes(33, 16, RED, 28)}${dashes(33, 16, "#0fa958", 28, 28, -51.4)}<g transform="rotate(6.4)">${bulbs(37, 2.2, 28)}</g><circle r="32" fill="none" stroke="#ffd84a" stroke-width=".8"/><circle r="25" fill="${gold}"/><circle r="23" fill="${wood}"/><path d="${spokes}" stroke="#ffe27a" stroke-width="3.4" stroke-linecap="round"/><circle r="6" fill="${gold}"/><circle cx="-19" cy="-21" r="3.8" fill="${paper(art)}"/><path d="M-45-12A47 47 0 0 1 8-46" fill="none" stroke="#fff6" stroke-width="2" stroke-linecap="round"/>`;
};

const spinner: Prop = (art) => {
  const slices = ["#f5334f", "#ffc52e", "#19c47c", "#1c9df5", "#fff3dc", "#ad4bf7"].map((colour, i) =>
    dashes(21, 42, colour, 18, 6, i * 20),
  );
  const gold = art.linear(GOLD);
  return `<circle r="49" fill="${gold}"/><circle r="47" fill="#9c0b28"/>${slices.join("")}<circle r="42" fill="${art.radial(
    [
      ["#fff", 0.4],
      ["#fff", 0],
      ["#300", 0.25],
    ],
  )}" stroke="#ffd84a" stroke-width="1"/>${bulbs(45, 3, 20)}<circle r="12" fill="${gold}"/><path d="${star(5, 9, 4)}" fill="${RED}"/><path d="M-7-52h14L0-35z" fill="${gold}" stroke="#7a3a05" stroke-width="1"/>`;
};

const PIPS: Record<number, string> = {
  1: "M0 0h0",
  2: "M-9-9h0M9 9h0",
  3: "M-10-10h0M0 0h0M10 10h0",
  5: "M-10-10h0m20 0h0M0 0h0M-10 10h0m20 0h0",
  6: "M-9-11h0m0 11h0m0 11h0M9-11h0m0 11h0m0 11h0",
};

const pips = (count: number, colour: string, transform: string) =>
  `<path d="${PIPS[count] ?? ""}" stroke="${colour}" stroke-width="8" stroke-linecap="round" transform="${transform}"/>`;

function die(colour: string, ink: string): string {
  const side = (d: string, fill: string) =>
    `<path d="${d}" fill="${fill}" stroke="${fill}" stroke-width="4"/>`;
  return `<path d="M0-36L32-18V18L0 36L-32 18V-18z" fill="${mix(colour, "#fff", 0.4)}"/>${side("M-30-15L-2 2V33L-30 17z", mix(colour, "#304", 0.12))}${side("M30-15L2 2V33L30 17z", mix(colour, "#304", 0.32))}${side("M0-34L28-18L0-2L-28-18z", colour)}${pips(1, ink, "matrix(1.3 .75-1.3 .75 0-18)")}${pips(5, ink, "matrix(.75 .43 0 .85-16 9)")}${pips(3, ink, "matrix(.75-.43 0 .85 16 9)")}`;
}

const dice: Prop = () =>
  place(die("#fff", BLACK), 22, -14, 0.85, 18) + place(die("#ff3049", "#fff"), -17, 12, 1, -14);

const domino: Prop = (art) => {
  const tile = (top: number, bottom: number) =>
    `<rect x="-19" y="-39" width="42" height="84" rx="7" fill="#a59fc0"/><rect x="-21" y="-42" width="42" height="84" rx="7" fill="${paper(art)}"/><path d="M-15-1h30v2h-30z" fill="${BLACK}"/>${pips(top, RED, "translate(0-21)")}${pips(bottom, BLACK, "translate(0 21)")}`;
  return place(tile(3, 6), -20, 0, 1, -16) + place(tile(5, 2), 20, 2, 1, 13);
};

const ludo: Prop = (art) => {
  const homes = ["#f5334f", "#19b46c", "#ffc52e", "#1c8df5"].map((colour, i) =>
    place(
      `<path d="M-40-40h30v30h-30zM-3-34h6v26h-6zM-10-10h20L0 0z" fill="${colour}"/><rect x="-35" y="-35" width="20" height="20" rx="4" fill="#fff"/><path d="M-29-29h0m8 0h0m0 8h0m-8 0h0" stroke="${colour}" stroke-width="6" stroke-linecap="round"/><path d="M-3-40v30m6 0v-30M-10-34h20m0 6h-20m0 6h20m0 6h-20" fill="none" stroke="#0005" stroke-width=".5"/>`,
      0,
      0,
      1,
      i * 90,
    ),
  );
  return place(
    `<rect x="-44" y="-44" width="88" height="88" rx="7" fill="${art.linear(GOLD)}"/><path d="M-40-40h80v80h-80z" fill="#fff"/>${homes.join("")}`,
    0,
    0,
    1,
    -9,
  );
};

export const TABLE_PROPS = { chip, chips, cards, roulette, spinner, dice, domino, ludo };
