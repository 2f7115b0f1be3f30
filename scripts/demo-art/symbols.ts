import { Drawing } from "./drawing.ts";
import { figure } from "./motif.ts";
import { paletteNamed } from "./palettes.ts";

/** `cover` stands in for a game that has no art of its own. */
const SYMBOLS = {
  cover: "crown",
  gem: "gem-stone",
  bell: "bell",
  grapes: "grapes",
  lemon: "lemon",
  cherry: "cherries",
};

/** What the demo provider's reels show. */
export function reelSymbols(): [name: string, svg: string][] {
  return Object.entries(SYMBOLS).map(([name, token]) => {
    const art = new Drawing(name);
    return [
      name,
      art.file(`<svg viewBox="-52 -52 104 104">${figure(art, paletteNamed("amber"), token, true)}</svg>`),
    ];
  });
}
