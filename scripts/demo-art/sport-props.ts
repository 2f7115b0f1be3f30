// Props of the sportsbook.
import { type Drawing, place, polar, star, times } from "./drawing.ts";
import { GOLD } from "./palettes.ts";
import type { Prop } from "./table-props.ts";

/** Light and shade that turn a flat disc into a ball. */
const roundness = (art: Drawing) =>
  `<circle r="46" fill="${art.radial(
    [
      ["#fff", 0.45],
      ["#888", 0],
      ["#0a0f3a", 0.6],
    ],
    'cx=".35" cy=".28" r=".78"',
  )}"/>`;

const football: Prop = (art) => {
  const patch = art.use(
    '<path d="M0-31L-14-39L-11-44.6Q0-47.4 11-44.600L14-39z" fill="#1b2140"/><path d="M0-16V-31M14-39Q22-35 28-36" fill="none" stroke="#1b2140" stroke-width="1.2"/><path d="M-14-39Q-22-35-28-36" fill="none" stroke="#1b2140" stroke-width="1.2"/>',
  );
  const panels = `${times(5, (i) => place(patch, 0, 0, 1, i * 72))}<path d="M${times(5, (i) => `${polar(17, i * 72)} `)}z" fill="#1b2140"/>`;
  return `<circle r="46" fill="#fff"/>${place(panels, 0, 0, 1, 14)}${roundness(art)}`;
};

const cricketBall: Prop = (art) =>
  `<circle r="46" fill="#e01a36"/><g fill="none" stroke="#ffe9d6" stroke-width="1.6" transform="rotate(30)"><path d="M0-46Q20 0 0 46" stroke="#6b0818"/><path d="M-5-45Q14 0-5 45M-10-44Q8 0-10 44M5-45Q26 0 5 45M10-44Q32 0 10 44" stroke-dasharray="3 2"/></g>${roundness(art)}`;

const cricket: Prop = (art, palette) => {
  const willow = art.linear(["#fff0c9", "#f0c27a", "#c98a3c"], 'x2="1"');
  const stumps = times(
    3,
    (i) => `<rect x="${i * 13 - 42}" y="-26" width="6" height="72" rx="3" fill="${willow}"/>`,
  );
  const bail = `<rect x="-6" y="-2" width="13" height="4" rx="2" fill="#ff4d4d"/>`;
  const bat = `<rect x="-3.5" y="-54" width="7" height="36" rx="3" fill="#1b2140"/><path d="M-3-24Q-11-20-11-14V44Q0 52 11 44V-14Q11-20 3-24z" fill="${willow}"/><path d="M-11-8L0-2L11-8V6L0 12L-11 6z" fill="${palette.accent}"/>`;
  return (
    stumps +
    place(bail, -36, -35, 1, -25) +
    place(bail, -18, -39, 1, 20) +
    place(bat, 17, 0, 1, 24) +
    place(cricketBall(art, palette, ""), 32, 28, 0.32)
  );
};

const cup: Prop = (art) => {
  const gold = art.linear(["#c9730a", "#fff3b0", "#ffd84a", "#e8960f", "#a85a08"], 'x2="1"');
  return `<path d="M-24-36H-44Q-46-4-16 2l-2-7Q-36-10-37-29h13zM24-36H44Q46-4 16 2l2-7Q36-10 37-29H24z" fill="${art.linear(GOLD)}"/><path d="M-28-44h56Q30 4 5 11Q3 25 15 29h-30Q-3 25-5 11Q-30 4-28-44z" fill="${gold}"/><rect x="-31" y="-48" width="62" height="7" rx="3" fill="${gold}"/><path d="M-21 29h42l4 19h-50z" fill="${art.linear(["#3c3a63", "#15132b"])}"/><path d="M-12 35h24v8h-24z" fill="${gold}"/>${place(`<path d="${star(5, 14, 6)}" fill="#b5650a"/>`, 1, -19)}${place(`<path d="${star(5, 14, 6)}" fill="#fffbe0"/>`, 0, -20)}`;
};

export const SPORT_PROPS = { football, cricket, cricketBall, cup };
