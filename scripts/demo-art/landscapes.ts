import { type Drawing, place, svg, times } from "./drawing.ts";
import { mix } from "./palettes.ts";
import type { Scene, Stage } from "./scenes.ts";

/** Rolling ground from edge to edge, `level` of the way down. */
function swell(
  art: Drawing,
  { w, h }: Stage,
  level: number,
  length: number,
  rise: number,
  fill: string,
): string {
  const rest = times(w / length + 1, () => svg`t${length} 0`);
  return svg`<path d="M${-art.between(0, length)} ${h * level}q${length / 2} ${-rise} ${length} 0${rest}V${h}H0z" fill="${fill}"/>`;
}

function dots(art: Drawing, { w, h }: Stage, colour: string, size: number, apart: number): string {
  const d = times(w / apart, () => svg`M${art.between(10, w)} ${art.between(10, h * 0.75)}h0`);
  return svg`<path d="${d}" stroke="${colour}" stroke-width="${size}" stroke-linecap="round"/>`;
}

function clouds(art: Drawing, { w, h }: Stage, colour: string): string {
  const cloud = art.use(
    `<path d="M-50 0a14 14 0 0 1 16-18a22 22 0 0 1 42-8a16 16 0 0 1 26 10a9 9 0 0 1 14 16z" fill="${art.linear(
      [
        [colour, 0.8],
        [colour, 0.1],
      ],
    )}"/>`,
  );
  return times(w / 130, (i) =>
    place(cloud, i * 150 + art.between(20, 80), h * art.between(0.12, 0.36), art.between(0.8, 1.4)),
  );
}

const waves: Scene = (art, { glow, bright, mid, deep }, at) =>
  clouds(art, at, "#fff") +
  swell(art, at, 0.52, 50, 14, art.linear([glow, bright, mid])) +
  swell(art, at, 0.62, 70, 24, art.linear([bright, mid, deep])) +
  swell(art, at, 0.76, 90, 30, art.linear([mid, deep]));

const reef: Scene = (art, { glow, mid, deep, accent }, at) => {
  const { w, h } = at;
  const shafts = times(
    w / 90,
    (i) => svg`M${i * 90 + art.between(10, 50)} 0h${art.between(14, 40)}l-20 ${h}h-70z`,
  );
  const weed = art.use('<path d="M0 0q-22-40-4-80t-4-80q34 40 18 82T14 0q6-50 30-70q-14 40-16 70z"/>');
  const bed = times(
    w / 55,
    (i) =>
      `<g fill="${i % 3 ? mix(mid, deep, 0.5) : mix(accent, mid, 0.35)}">${place(weed, i * 62, h * 0.88, art.between(0.8, 1.5))}</g>`,
  );
  const fish = art.use(`<path d="M0 0q12-11 25-1l8-6v14l-8-6Q12 11 0 0z" fill="${deep}70"/>`);
  const shoal = times(w / 70, () =>
    place(fish, art.between(0, w), art.between(20, h * 0.5), art.between(0.6, 1.2)),
  );
  const bubbles = times(
    w / 45,
    () =>
      svg`<circle cx="${art.between(0, w)}" cy="${art.between(0, h * 0.7)}" r="${Math.round(art.between(4, 13))}"/>`,
  );
  return `<path d="${shafts}" fill="${art.linear([
    [glow, 0.45],
    [glow, 0],
  ])}"/>${shoal}${bed}${swell(art, at, 0.84, 120, 26, deep)}<g fill="#fff2" stroke="#fff9" stroke-width="1.5">${bubbles}</g>`;
};

const dunes: Scene = (art, { glow, bright, mid, deep }, at) => {
  const mesa = (i: number) =>
    place(
      `<path d="M-70 40l22-70l6-50h34l6 36h18l8 40l26 44z" fill="${mid}"/><path d="M-8-80l6 36h18l8 40l26 44H-4z" fill="${deep}50"/>`,
      i * 340 + 40,
      at.h * 0.56,
      art.between(1, 1.5),
    );
  return (
    clouds(art, at, glow) +
    times(at.w / 340 + 1, mesa) +
    swell(art, at, 0.6, 210, 44, art.linear([glow, bright, mid])) +
    swell(art, at, 0.74, 260, 56, art.linear([bright, mid, deep]))
  );
};

const peaks: Scene = (art, { glow, bright, mid, deep }, at) => {
  const peak = art.use(
    `<path d="M-110 150L0 0l110 150z" fill="${art.linear([bright, mid])}"/><path d="M0 0l110 150H20L-6 70z" fill="${deep}60"/><path d="M0 0l33 45l-19-8L2 54l-14-18l-21 9z" fill="${glow}"/>`,
  );
  const pine = art.use(
    `<path d="M0-90l18 34h-9l19 32h-12l22 44h-76l22-44h-12l19-32h-9z" fill="${mix(mid, deep, 0.7)}"/>`,
  );
  return (
    dots(art, at, "#fffc", 4, 18) +
    times(at.w / 110, (i) => place(peak, i * 120 + 20, at.h * art.between(0.2, 0.36), 1.5)) +
    swell(art, at, 0.76, 200, 20, art.linear([mid, deep])) +
    times(at.w / 55, (i) => place(pine, i * 62, at.h * 0.78, art.between(0.7, 1.3)))
  );
};

const jungle: Scene = (art, { glow, bright, mid, deep }, at) => {
  const leaf = art.use(
    `<path d="M0 0Q-42-60 0-135Q42-60 0 0z" fill="${art.linear([bright, mix(mid, deep, 0.6)])}"/><path d="M0 0V-135Q42-60 0 0z" fill="${deep}60"/>`,
  );
  const fan = art.use(times(5, (i) => place(leaf, 0, 0, i % 2 ? 1 : 0.85, i * 32 - 64)));
  const trunks = times(at.w / 60, (i) => svg`M${i * 60 + art.between(0, 40)} 0l12 ${at.h}`);
  return (
    `<path d="${trunks}" stroke="${deep}38" stroke-width="20"/>${dots(art, at, glow, 5, 30)}` +
    times(
      at.w / 380 + 1,
      (i) =>
        place(fan, i * 380 + 10, -10, 1.1, art.between(165, 195)) +
        place(fan, i * 380 + 10, at.h * 0.85, 1.4, art.between(-15, 15)),
    )
  );
};

const space: Scene = (art, { accent, glow, bright, deep }, at) =>
  art.glow(accent, at.x + 150, at.h * 0.15, 220, 150, 0.7) +
  dots(art, at, "#fff", 2.5, 9) +
  dots(art, at, glow, 5, 40) +
  place(
    `<g fill="none" stroke="${glow}50" stroke-width="2"><ellipse rx="230" ry="70"/><ellipse rx="290" ry="110"/></g>`,
    at.x,
    at.y,
    1,
    -24,
  ) +
  svg`<circle cx="${at.x}" cy="${at.h * 1.72}" r="${at.h}" fill="${art.linear([bright, deep, deep, deep, deep, deep, deep])}" stroke="${glow}" stroke-width="3"/>`;

const skyline: Scene = (art, { glow, mid, deep }, at) => {
  const row = (width: number, tallest: number, fill: string) => {
    const towers = Array.from({ length: Math.ceil(at.w / width) }, (_, i) => ({
      x: i * width,
      top: at.h * art.between(tallest, tallest + 0.26),
    }));
    const walls = towers
      .map(({ x, top }) => svg`M${x} ${at.h}V${top}h10v-9h${width - 24}v9h10V${at.h}z`)
      .join("");
    const windows = towers
      .map(({ x, top }) => svg`M${x + 12} ${top + 12}V${at.h}M${x + width - 16} ${top + 12}V${at.h}`)
      .join("");
    return `<path d="${walls}" fill="${fill}"/><path d="${windows}" stroke="${glow}90" stroke-width="5" stroke-dasharray="6 7 6 20"/>`;
  };
  return (
    dots(art, at, "#fff", 2.5, 20) + row(42, 0.2, mix(mid, deep, 0.3)) + row(54, 0.44, mix(mid, deep, 0.8))
  );
};

const pagodas: Scene = (art, { glow, mid, deep }, at) => {
  const storey = art.use(
    `<path d="M-28 0h56v30h-56zM-62-12Q-30-2-16-26h32Q30-2 62-12Q54 6 30 6h-60Q-54 6-62-12z" fill="${mix(mid, deep, 0.65)}"/><path d="M-16 12h8v12h-8zM8 12h8v12H8z" fill="#ffd84a"/>`,
  );
  const tower = art.use(times(5, (i) => place(storey, 0, i * 46, 0.7 + i * 0.14)));
  return (
    clouds(art, at, glow) +
    swell(art, at, 0.6, 130, 90, `${mid}b0`) +
    times(at.w / 320 + 1, (i) => place(tower, i * 320 + 40, at.h * art.between(0.2, 0.34))) +
    swell(art, at, 0.84, 160, 30, deep)
  );
};

const flames: Scene = (art, { glow, bright, mid }, at) => {
  const tongue = art.use(
    `<path d="M-40 0Q-62-60-30-110Q-28-80-14-74Q-30-140 14-200Q4-140 36-104Q46-116 44-134Q72-70 40 0z" fill="${art.linear([glow, bright, mid])}"/>`,
  );
  return `<g opacity=".75">${times(at.w / 60, (i) => place(tongue, i * 66, at.h, (at.h / 400) * art.between(1, 1.8)))}</g>${dots(art, at, glow, 4, 16)}`;
};

export const LANDSCAPES = { waves, reef, dunes, peaks, jungle, space, skyline, pagodas, flames };
