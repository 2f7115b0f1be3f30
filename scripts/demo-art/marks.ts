// Vendors' emblems and logos, and team crests.
import type { DemoVendor } from "./catalogue.ts";
import { Drawing, place, star, svg, times } from "./drawing.ts";
import { CAP, setLine } from "./lettering.ts";
import { figure } from "./motif.ts";
import { GOLD, mix, paletteNamed } from "./palettes.ts";

const CIRCLE = "M0-46a46 46 0 1 0 .01 0z";
const SHIELD = "M0-47Q20-37 41-38V2Q40 32 0 48Q-40 32-41 2V-38Q-20-37 0-47z";
const HEXAGON = "M0-48L43-24V24L0 48L-43 24V-24z";
const TILE = "M-24-44h48q20 0 20 20v48q0 20-20 20h-48q-20 0-20-20v-48q0-20 20-20z";

function emblem(art: Drawing, { palette, emblem: name }: DemoVendor, rim: string): string {
  const shape = art.pick([CIRCLE, SHIELD, HEXAGON, TILE]);
  return `<path d="${shape}" fill="${art.linear([palette.bright, palette.mid])}" stroke="${rim}" stroke-width="4"/>${art.glow(palette.glow, 0, 0, 40)}${place(figure(art, palette, name), 0, 0, 0.64)}`;
}

export function vendorIcon(vendor: DemoVendor, active: boolean): string {
  const art = new Drawing(vendor.code);
  return art.file(
    place(emblem(art, vendor, active ? "#fff" : vendor.palette.bright), 32, 32, 0.63),
    [64, 64],
  );
}

export function vendorLogo(vendor: DemoVendor, ink: string): string {
  const art = new Drawing(vendor.code);
  const mark = place(emblem(art, vendor, ink), 38, 40, 0.68);
  const font = art.pick(["righteous", "lilita", "cinzel", "bungee", "lobster", "bebas"]);
  const text = font === "cinzel" ? vendor.name.toUpperCase() : vendor.name;
  const lines = text.split(/ (?=\S+$)/).map((words) => setLine(art, words, font));
  const scale = Math.min(lines.length > 1 ? 0.23 : 0.32, ...lines.map(({ width }) => 154 / width));
  const words = lines.map(({ markup, width }, i) => {
    const y = 40 + (scale * CAP) / 2 + (i - (lines.length - 1) / 2) * (scale * CAP + 7);
    return place(markup, 80 + (width * scale) / 2, y, scale);
  });
  return art.file(`${mark}<g fill="${ink}">${words.join("")}</g>`, [240, 80]);
}

const TEAMS =
  "crimson:lion ocean:eagle emerald:tiger-face indigo:wolf amber:ox teal:shark violet:dragon-face ember:fox ice:anchor lime:snake magenta:phoenix-bird sunset:horse-face indigo:high-voltage crimson:castle emerald:crown ocean:bear";

const FIELDS: [string, ...string[]] = [
  "M-30-50h12v100h-12zM-6-50H6v100H-6zM18-50h12v100H18z",
  "M0-50h50v100H0z",
  "M-50-30l20-20l80 80l-20 20z",
  "M-50-50H0V50h50V0H-50z",
];

export function crests(): string[] {
  return TEAMS.split(" ").map((team, i) => {
    const [colours = "", mascot = ""] = team.split(":");
    const art = new Drawing(team);
    const palette = paletteNamed(colours);
    const shape = [SHIELD, CIRCLE, SHIELD, HEXAGON][i % 4] ?? SHIELD;
    const clip = art.define(`<clipPath><path d="${shape}"/></clipPath>`);
    const stars = times(3, (n) =>
      place(`<path d="${star(5, 4.5, 2)}" fill="#fff"/>`, n * 11 - 11, n === 1 ? 35 : 31),
    );
    const field = svg`<path d="${shape}" fill="${palette.mid}"/><path d="${art.pick(FIELDS)}" fill="${mix(palette.mid, palette.bright, 0.7)}" clip-path="url(${clip})"/><path d="${shape}" fill="none" stroke="${palette.deep}" stroke-width="7"/><path d="${shape}" fill="none" stroke="${art.linear(GOLD)}" stroke-width="4"/>`;
    return art.file(
      place(field + place(figure(art, palette, mascot), 0, -5, 0.58) + stars, 52, 52),
      [104, 104],
    );
  });
}
