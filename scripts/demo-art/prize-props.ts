// Props of slots and lotteries.
import { type Drawing, place, star, svg, times } from "./drawing.ts";
import { emoji } from "./emoji.ts";
import { label } from "./lettering.ts";
import { GOLD, mix } from "./palettes.ts";
import { paper, type Prop } from "./table-props.ts";

const BALLS = ["#f5334f", "#1c8df5", "#ffb01c", "#19b46c", "#a43cf0"];

export function coin(art: Drawing): string {
  return art.use(
    `<circle cx="4" cy="3" r="44" fill="#b5650a"/><circle r="44" fill="${art.linear(GOLD)}"/><circle r="34" fill="${art.linear(["#d9800c", "#ffd84a"])}"/><path d="${star(5, 26, 12)}" fill="#fff3b0"/>`,
  );
}

const coins: Prop = (art) => {
  const layer = art.use(
    `<path d="M-22 0v7a22 9 0 0 0 44 0v-7z" fill="${art.linear(["#c9730a", "#ffd84a", "#a85a08"], 'x2="1"')}"/><ellipse rx="22" ry="9" fill="#ffe680"/><ellipse rx="15" ry="5" fill="#f7b32b"/>`,
  );
  const stack = (count: number) =>
    times(count, (i) => svg`${layer.slice(0, -2)} x="${i % 2}" y="${-i * 9}"/>`);
  return place(stack(7), 8, 20) + place(stack(4), -25, 30) + place(coin(art), 24, 24, 0.52);
};

const gem: Prop = (art) => {
  const colour = art.pick(["#ff2d55", "#17d98c", "#25b5ff", "#d04bff"]);
  const facet = (d: string, towards: string, share: number) =>
    `<path d="${d}" fill="${mix(colour, towards, share)}"/>`;
  return (
    facet("M-27-34h54L48-9L0 44L-48-9z", "#000", 0) +
    facet("M-27-34L-19-9H-48zM0-34L19-9H-19z", "#fff", 0.6) +
    facet("M-27-34H0L-19-9zM27-34L48-9H19z", "#fff", 0.3) +
    facet("M19-9H48L0 44z", "#204", 0.4) +
    facet("M-19-9H19L0 44z", "#fff", 0.2)
  );
};

const ingot: Prop = (art) =>
  `<ellipse cy="-6" rx="40" ry="12" fill="#c9730a"/><circle cy="-8" r="23" fill="${art.radial(GOLD.slice(0, 3), 'cx=".35" cy=".25"')}"/><path d="M-49-18Q0 20 49-18Q44 34 0 34T-49-18z" fill="${art.linear(GOLD)}"/><path d="M-34 4Q0 22 34 4Q0 28-34 4z" fill="#fffbd6"/>`;

const chest: Prop = (art, palette) => {
  const wood = art.linear(["#b3571c", "#5c2209"]);
  const gold = art.linear(GOLD);
  const heap = times(7, (i) => place(coin(art), i * 10 - 30, Math.abs(i - 3) * 4 - 12 + (i % 2) * 6, 0.24));
  return `<path d="M-38 0L-44-28Q-42-44-26-44h52Q42-44 44-28L38 0z" fill="${gold}"/><path d="M-33 0L-38-27Q-36-38-25-38h50Q36-38 38-27L33 0z" fill="#4d1a08"/>${art.glow("#ffe680", 0, -8, 38, 30)}${heap}${place(gem(art, palette, ""), 14, -10, 0.26, 20)}<path d="M-44 2h88l-4 40h-80z" fill="${wood}"/><path d="M-46 0h92v8h-92zM-41 37h82v7h-82zM-33 8h8v30h-8zM25 8h8v30h-8zM-9 4h18v17l-9 7l-9-7z" fill="${gold}"/><path d="M-2 11h4v10h-4z" fill="#4d1a08"/>`;
};

const pyramid: Prop = (art) =>
  `<path d="M0-42L-50 32L14 42z" fill="${art.linear(["#ffeea0", "#f0a028"])}"/><path d="M0-42L14 42L50 28z" fill="#b5650a"/><path d="M-21-11L6-7L21-13M-31 4L9 9L31 1M-41 18L11 26L40 14" fill="none" stroke="#7a3a0580" stroke-width="1.2"/><path d="M0-42L-12-24L3-22L12-25z" fill="#fffbe0"/><path d="M-22 36V20l11 2v16z" fill="#4d1a08"/>`;

const seven: Prop = (art) =>
  art.use(
    `<path d="M-34-42h72v16Q10 4 8 44h-32Q-18 6 8-20h-26v8h-16z" fill="${art.linear(["#ff7a6b", "#f01a36", "#9c0b28"])}" stroke="#ffd84a" stroke-width="5"/><path d="M-28-36h58v4h-58z" fill="#fff8"/>`,
  );

const reels: Prop = (art, palette, name) => {
  const symbol = name === "7" ? seven(art, palette, "") : art.use(emoji(art, name, false));
  const drum = art.linear(["#77709a", "#fff", "#fff", "#fff", "#77709a"]);
  const reel = (i: number) =>
    place(
      `<rect x="-15" y="-24" width="30" height="48" rx="3" fill="${drum}"/>${place(symbol, 0, 0, 0.29)}`,
      i * 32 - 32,
      0,
    );
  return place(
    `<rect x="-58" y="-37" width="116" height="74" rx="13" fill="${art.linear(GOLD)}"/><rect x="-55" y="-34" width="110" height="68" rx="10" fill="${mix(palette.accent, "#200010", 0.4)}"/><path d="M-45-29h91M-45 29h91" stroke="#fffbe0" stroke-width="3.5" stroke-linecap="round" stroke-dasharray="0 9"/>${times(3, reel)}`,
    0,
    -4,
    1.08,
    -5,
  );
};

const ball: Prop = (art, _, number) => {
  const colour = BALLS[Number(number) % BALLS.length] ?? "#f5334f";
  const shell = art.radial(
    [mix(colour, "#fff", 0.55), colour, mix(colour, "#103", 0.55)],
    'cx=".35" cy=".25" r=".8"',
  );
  return `<circle r="45" fill="${shell}"/><circle r="26" fill="${paper(art)}"/>${label(art, number, 0, 0, number.length > 1 ? 24 : 30, "#1b1830")}<path d="M-36-14Q-29-35-8-39Q-26-29-36-14z" fill="#fffc"/>`;
};

const balls: Prop = (art, palette, numbers) => {
  const [left = "", front = "", right = ""] = numbers.split("-");
  return (
    place(ball(art, palette, left), -26, -22, 0.58, -18) +
    place(ball(art, palette, right), 28, -18, 0.54, 16) +
    place(ball(art, palette, front), 0, 16, 0.72, -6)
  );
};

const ticket: Prop = (art, { accent }, name) => {
  const symbol = art.use(emoji(art, name, false));
  const foil = art.linear(["#f2f4fa", "#9aa0b8", "#d9dcea"], 'y2="1"');
  const spot = (i: number) =>
    place(
      `<circle r="14" fill="${i % 2 && i < 5 ? foil : "#fff"}"/>${i % 2 && i < 5 ? `<path d="${star(5, 8, 4)}" fill="#fff9"/>` : place(symbol, 0, 0, 0.22)}`,
      (i % 3) * 31 - 31,
      i < 3 ? -15 : 16,
    );
  return place(
    `<rect x="-53" y="-38" width="106" height="76" rx="8" fill="${art.linear(GOLD)}"/><rect x="-50" y="-35" width="100" height="70" rx="6" fill="${accent}"/>${times(6, spot)}`,
    0,
    -2,
    1.05,
    -10,
  );
};

const bingo: Prop = (art, { accent }) => {
  const cell = (i: number) => {
    const [x, y] = [(i % 3) * 23 - 23, Math.floor(i / 3) * 22 - 14];
    const marked = i % 4 === 0;
    return (
      svg`<circle cx="${x}" cy="${y}" r="10" fill="${marked ? accent : "#e6e3f5"}"/>` +
      label(art, String(((i * 4 + 2) % 9) + 1), x, y, 11, marked ? "#fff" : "#1b1830")
    );
  };
  return place(
    `<rect x="-39" y="-47" width="78" height="93" rx="7" fill="${accent}"/><rect x="-36" y="-27" width="72" height="70" rx="5" fill="#fff"/>${times(5, (i) => place(`<path d="${star(5, 6, 3)}" fill="#ffd84a"/>`, i * 14 - 28, -37))}${times(9, cell)}`,
    0,
    0,
    1,
    -7,
  );
};

const pegs: Prop = (art, palette) => {
  const rows = times(5, (i) => svg`M${-i * 7} ${i * 12 - 26}h${i * 14 + 1}`);
  const slots = times(
    5,
    (i) => svg`<rect x="${i * 16 - 39}" y="30" width="14" height="9" rx="2" fill="${BALLS[i] ?? ""}"/>`,
  );
  return `<path d="M-8-46h16L50 44H-50z" fill="${palette.deep}"/><path d="${rows}" stroke="#fff" stroke-width="5" stroke-linecap="round" stroke-dasharray="0 14"/>${slots}${place(coin(art), 8, -6, 0.2)}`;
};

export const PRIZE_PROPS = {
  coin,
  coins,
  gem,
  ingot,
  chest,
  pyramid,
  seven,
  reels,
  ball,
  balls,
  ticket,
  bingo,
  pegs,
};
