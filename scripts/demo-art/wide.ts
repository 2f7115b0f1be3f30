// Wide pictures. The page sets white text over their left half, so that half stays dark and calm.
import type { Look } from "./catalogue.ts";
import { Drawing, place, svg } from "./drawing.ts";
import { figure, motif } from "./motif.ts";
import { paletteNamed } from "./palettes.ts";
import { scene } from "./scenes.ts";

function backdrop(art: Drawing, { palette, scene: name }: Look, w: number, h: number, x: number): string {
  const { deep } = palette;
  const shade = art.linear([deep, [deep, 0.93], [deep, 0.75], [deep, 0]], 'x2="1"');
  return (
    scene(art, palette, name, { w, h, x, y: h * 0.45 }) +
    svg`<rect width="${w * 0.7}" height="${h}" fill="${shade}"/>`
  );
}

export function vendorCard(seed: string, look: Look): string {
  const art = new Drawing(seed);
  return art.file(
    backdrop(art, look, 560, 320, 424) + place(motif(art, look.palette, look.motif).join(""), 424, 164, 0.82),
    [560, 320],
  );
}

/** Palette, scene, motif, and the two figures that flank it. */
const BANNERS: Record<string, [string, string, string, string, string]> = {
  rng: ["violet", "rays", "@reels:7 cherries @coins", "bell", "@gem"],
  live: ["crimson", "curtain", "@roulette @cards:AK @chips", "@dice", "@chip"],
  fish: ["ocean", "reef", "shark @chest tropical-fish", "jellyfish", "blowfish"],
  pvp: ["emerald", "felt", "@cards:QKA @chips @dice", "@domino", "@ludo"],
  sports: ["ocean", "stadium", "@cup @football @cricket", "basketball", "tennis"],
  esports: ["indigo", "grid", "video-game headphone @cup", "alien-monster", "joystick"],
  lott: ["sunset", "stage", "@balls:8-27-41 four-leaf-clover @coins", "@ball:14", "@ball:5"],
  elott: ["teal", "space", "@balls:30-7-19 stopwatch high-voltage", "@ball:3", "@bingo"],
};

export function categoryBanners(): [name: string, file: string][] {
  return Object.entries(BANNERS).map(([name, [colours, setting, tokens, left, right]]) => {
    const art = new Drawing(name);
    const palette = paletteNamed(colours);
    const body =
      backdrop(art, { palette, scene: setting, motif: tokens }, 1600, 320, 1200) +
      place(figure(art, palette, left), 975, 130, 1.05, -14) +
      place(figure(art, palette, right), 1420, 125, 1.05, 14) +
      place(motif(art, palette, tokens).join(""), 1200, 162, 1.1);
    return [name, art.file(body, [1600, 320])];
  });
}
