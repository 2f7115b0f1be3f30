import { type Hmac, rolls } from "./fair.ts";

/** Times the stake, for three of a kind on the line. `cover` is drawn with the game's own art. */
export const TRIPLES = { cover: 350, gem: 60, bell: 40, grapes: 15, lemon: 10, cherry: 6 };
export const TWO_CHERRIES = 2;
export const REELS_RETURN_PERCENT = 96;

export type ReelSymbol = keyof typeof TRIPLES;

/** All three reels carry this strip. */
// prettier-ignore
export const STRIP: ReelSymbol[] = [
  "cover", "cherry", "lemon", "grapes", "cherry", "bell", "lemon", "cherry", "gem", "grapes",
  "lemon", "cherry", "grapes", "bell", "cherry", "lemon", "gem", "grapes", "cherry", "lemon",
];

export const symbolAt = (stop: number): ReelSymbol => STRIP.at(stop % STRIP.length) ?? "cherry";

export function stopsOf(hmac: Hmac, serverSeed: string, clientSeed: string, nonce: number): number[] {
  const roll = rolls(hmac, serverSeed, `${clientSeed}:${nonce}`);
  return [0, 1, 2].map(() => roll(STRIP.length));
}

export function multiplierOf(stops: number[]): number {
  const line = stops.map(symbolAt);
  const [first] = line;
  if (first && line.every((symbol) => symbol === first)) return TRIPLES[first];
  return line.filter((symbol) => symbol === "cherry").length === 2 ? TWO_CHERRIES : 0;
}
