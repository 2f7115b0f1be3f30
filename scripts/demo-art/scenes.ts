import { type Drawing, lookUp, place, polar, svg, times } from "./drawing.ts";
import { LANDSCAPES } from "./landscapes.ts";
import { GOLD, mix, type Palette } from "./palettes.ts";

/** A scene's size, and the point that its light comes from. */
export interface Stage {
  w: number;
  h: number;
  x: number;
  y: number;
}

export type Scene = (art: Drawing, palette: Palette, stage: Stage) => string;

const fromCentre = (art: Drawing, colour: string, reach: number) =>
  art.radial(
    [
      [colour, 0.6],
      [colour, 0],
    ],
    svg`gradientUnits="userSpaceOnUse" cx="0" cy="0" r="${reach}"`,
  );

const rays: Scene = (art, { glow }, { w, x, y }) => {
  const count = art.pick([12, 16, 20]);
  const d = times(
    count,
    (i) => `M0 0L${polar(w, (i * 360) / count)} ${polar(w, ((i + 0.45) * 360) / count)}z`,
  );
  return place(`<path d="${d}" fill="${fromCentre(art, glow, w * 0.5 + 150)}"/>`, x, y);
};

const swirl: Scene = (art, { glow }, { w, x, y }) => {
  const d = times(
    9,
    (i) =>
      `M0 0Q${polar(w / 2, i * 40)} ${polar(w, i * 40 + 60)}L${polar(w, i * 40 + 80)}Q${polar(w / 2, i * 40 + 20)} 0 0`,
  );
  return place(`<path d="${d}" fill="${fromCentre(art, glow, w)}"/>`, x, y);
};

const bokeh: Scene = (art, { glow, accent }, { w, h }) =>
  times(
    w / 20,
    (i) =>
      svg`<circle cx="${art.between(0, w)}" cy="${art.between(0, h)}" r="${art.between(8, 36)}" fill="${i % 4 ? glow : accent}${art.pick(["18", "28", "44"])}"/>`,
  );

function tiled(art: Drawing, { w, h }: Stage, width: number, height: number, tile: string): string {
  const id = art.define(
    `<pattern width="${width}" height="${height}" patternUnits="userSpaceOnUse">${tile}</pattern>`,
  );
  return svg`<rect width="${w}" height="${h}" fill="url(${id})"/>`;
}

const lattice: Scene = (art, { glow, deep }, stage) =>
  tiled(
    art,
    stage,
    50,
    70,
    `<path d="M25 0L50 35L25 70L0 35z" fill="${deep}30" stroke="${glow}40"/><path d="M25 27l5 8l-5 8l-5-8z" fill="#ffd84a80"/>`,
  );

const scales: Scene = (art, palette, stage) =>
  tiled(
    art,
    stage,
    48,
    48,
    `<path d="M0 24a24 24 0 0 1 48 0M8 24a16 16 0 0 1 32 0M0 24a24 24 0 0 1 24 24a24 24 0 0 1 24-24M0 32a16 16 0 0 1 16 16m16 0a16 16 0 0 1 16-16" fill="none" stroke="#ffd84a44" stroke-width="2"/>`,
  ) + rays(art, palette, stage);

const beams: Scene = (art, { glow }, { w, h, x }) =>
  times(w / 80, (i) => {
    const from = 40 + i * 80;
    return place(
      svg`<path d="M-5 0h10L55 ${h}H-55z" fill="${art.linear([
        [glow, 0.55],
        [glow, 0],
      ])}"/>${art.glow("#fff", 0, 8, 26)}`,
      from,
      0,
      1,
      Math.max(-30, Math.min(30, (from - x) / 7)),
    );
  });

const confetti: Scene = (art, { glow, accent }, { w, h }) =>
  [glow, accent, "#ffd84a"]
    .map(
      (colour) =>
        svg`<path d="${times(w / 50, () => svg`M${art.between(0, w)} ${art.between(0, h * 0.8)}l${Math.round(art.between(-8, 8))} 8`)}" stroke="${colour}" stroke-width="5"/>`,
    )
    .join("");

const stage: Scene = (art, palette, at) =>
  beams(art, palette, at) +
  svg`<ellipse cx="${at.x}" cy="${at.h * 0.84}" rx="260" ry="${at.h * 0.17}" fill="${palette.mid}" stroke="${palette.glow}" stroke-width="4"/>` +
  confetti(art, palette, at);

const table: Scene = (art, { mid, bright, deep }, { h, x }) => {
  const oval = (grow: number, paint: string) =>
    svg`<ellipse cx="${x}" cy="${h}" rx="${h * 0.95 + grow}" ry="${h * 0.44 + grow}" ${paint}/>`;
  return (
    oval(16, `fill="${art.linear(["#8a4018", "#1f0b03", "#1f0b03"])}"`) +
    oval(
      0,
      `fill="${art.linear([mix(mid, bright, 0.5), deep, deep])}" stroke="${art.linear(GOLD)}" stroke-width="3"`,
    ) +
    oval(-24, 'fill="none" stroke="#fff5" stroke-width="2"')
  );
};

const curtain: Scene = (art, palette, at) =>
  tiled(
    art,
    at,
    46,
    at.h,
    svg`<rect width="46" height="${at.h}" fill="${art.linear(
      [
        [palette.deep, 0.65],
        [palette.bright, 0.2],
        [palette.deep, 0.65],
      ],
      'x2="1"',
    )}"/><path d="M0 0v14q23 26 46 0V0" fill="${palette.mid}" stroke="#ffd84a" stroke-width="2"/>`,
  ) + table(art, palette, at);

const felt: Scene = (art, palette, at) => bokeh(art, palette, at) + table(art, palette, at);

const grid: Scene = (art, { deep, glow, accent, bright }, { w, h, x }) => {
  const horizon = h * 0.58;
  const lanes = times(
    w / 20,
    (i) => svg`M${x + (i - w / 40) * 30} ${horizon}L${x + (i - w / 40) * 130} ${h}`,
  );
  const rungs = times(6, (i) => svg`M0 ${horizon + (i * i * h) / 70}H${w}`);
  const bars = times(w / 26, (i) => svg`M${i * 26 + 13} ${horizon}v${-art.between(20, h * 0.45)}`);
  return svg`<path d="${bars}" stroke="${accent}90" stroke-width="18" stroke-dasharray="8 4"/><path d="M0 ${horizon}H${w}V${h}H0z" fill="${deep}"/><path d="${lanes}${rungs}" stroke="${bright}" stroke-width="2"/>${art.glow(glow, x, horizon, w * 0.7, 22)}`;
};

const stadium: Scene = (art, palette, at) => {
  const { w, h, x } = at;
  const crowd = times(
    6,
    (i) =>
      svg`<path d="M0 ${h * (0.34 + i * 0.05)}Q${x} ${h * (0.56 + i * 0.035)} ${w} ${h * (0.34 + i * 0.05)}" stroke-dasharray="0 ${9 + i} 0 ${17 - i} 0 8"/>`,
  );
  const stripes = times(
    w / 110,
    (i) => svg`M${i * 110} ${h * 0.66}h55L${x + (i * 110 + 55 - x) * 2.4} ${h}h-132z`,
  );
  return svg`<path d="M0 ${h * 0.29}Q${x} ${h * 0.52} ${w} ${h * 0.29}V${h}H0z" fill="${palette.deep}" stroke="${palette.bright}" stroke-width="3"/><g fill="none" stroke="${palette.glow}70" stroke-width="5" stroke-linecap="round">${crowd}</g><path d="M0 ${h * 0.66}H${w}V${h}H0z" fill="${art.linear(["#35c456", "#075a2a"])}"/><path d="${stripes}" fill="#fff2"/><ellipse cx="${x}" cy="${h * 0.83}" rx="${h * 0.6}" ry="${h * 0.11}" fill="none" stroke="#fffa" stroke-width="3"/>${beams(art, palette, at)}`;
};

const SCENES: Record<string, Scene> = {
  rays,
  swirl,
  bokeh,
  lattice,
  scales,
  stage,
  curtain,
  felt,
  grid,
  stadium,
  ...LANDSCAPES,
};

/** The named scene over a sky that is brightest at the stage's light. */
export function scene(art: Drawing, palette: Palette, name: string, at: Stage): string {
  const sky = art.radial(
    [palette.bright, palette.mid, mix(palette.mid, palette.deep, 0.75)],
    svg`gradientUnits="userSpaceOnUse" cx="${at.x}" cy="${at.y}" r="${at.h * 0.6 + at.w * 0.28}"`,
  );
  return (
    svg`<rect width="${at.w}" height="${at.h}" fill="${sky}"/>` +
    lookUp(SCENES, name, "scene")(art, palette, at)
  );
}
