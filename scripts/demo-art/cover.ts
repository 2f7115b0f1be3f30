import type { DemoGame } from "./catalogue.ts";
import { Drawing } from "./drawing.ts";
import { motif } from "./motif.ts";
import { scene } from "./scenes.ts";
import { title, TITLE_WIDTH } from "./title.ts";

/** The root has no size, so one file suits square, portrait and landscape cards: the scene is cropped, the rest refits. */
export function cover({ vendor, gameCode, name, look }: DemoGame): string {
  const art = new Drawing(`${vendor}-${gameCode}`);
  const { palette } = look;
  const backdrop = scene(art, palette, look.scene, { w: 400, h: 400, x: 200, y: 160 });
  const [centre, props] = motif(art, palette, look.motif);
  // The centre has the narrower box, so it grows to fill a portrait card while the props stay inside.
  return art.file(
    `<svg viewBox="0 0 400 400" preserveAspectRatio="xMidYMid slice">${backdrop}</svg>` +
      `<svg y="4%" height="72%" viewBox="-135 -128 270 256" overflow="visible">${centre}</svg>` +
      `<svg y="4%" height="72%" viewBox="-165 -128 330 256" preserveAspectRatio="xMidYMax" overflow="visible">${props}</svg>` +
      `<rect y="60%" width="100%" height="40%" fill="${art.linear([
        [palette.deep, 0],
        [palette.deep, 0.65],
        [palette.deep, 0.9],
      ])}"/>` +
      `<svg x="3%" y="62%" width="94%" height="36%" viewBox="${-TITLE_WIDTH / 2} -125 ${TITLE_WIDTH} 125" overflow="visible">${title(art, palette, name, look.font)}</svg>`,
  );
}
