import { roundDown } from "../money/amount.ts";
import { type Hmac, rolls } from "./fair.ts";

export interface DrawFormat {
  balls: number;
  lowest: number;
  /** How many numbers a ball can be. */
  size: number;
  /** A drawn ball stays out of the drum. */
  distinct: boolean;
}

const FIVE_DIGITS = { balls: 5, lowest: 0, size: 10, distinct: false };

const FORMATS: Partial<Record<string, DrawFormat>> = {
  "11X5": { balls: 5, lowest: 1, size: 11, distinct: true },
  LF: { balls: 3, lowest: 0, size: 10, distinct: false },
  LHC: { balls: 7, lowest: 1, size: 49, distinct: true },
  PK10: { balls: 10, lowest: 1, size: 10, distinct: true },
  SSC: FIVE_DIGITS,
};

export const formatOf = (group: string): DrawFormat => FORMATS[group] ?? FIVE_DIGITS;

export const DRAW_EVERY_MS = 60_000;
export const CLOSES_BEFORE_MS = 5_000;
export const DRAW_RETURN_PERCENT = 95;

/** Draws are numbered by their minute since 1970. */
export const timeOfDraw = (draw: number) => draw * DRAW_EVERY_MS;
export const nextDraw = (now: number) => Math.floor(now / DRAW_EVERY_MS) + 1;

export const numbersOf = ({ lowest, size }: DrawFormat) =>
  Array.from({ length: size }, (_, at) => lowest + at);
export const mostPicks = ({ size }: DrawFormat) => Math.ceil(size / 2);

export function ballsOf(hmac: Hmac, seed: string, draw: number, format: DrawFormat): number[] {
  const roll = rolls(hmac, seed, String(draw));
  const drum = numbersOf(format);
  return Array.from({ length: format.balls }).flatMap(() => {
    const at = roll(drum.length);
    return format.distinct ? drum.splice(at, 1) : drum.slice(at, at + 1);
  });
}

/** What a winning ticket pays, rounded down to the currency's smallest unit. */
export function prizeOf(stake: bigint, picks: number, format: DrawFormat, decimals: number): bigint {
  const exact = (stake * BigInt(DRAW_RETURN_PERCENT * format.size)) / BigInt(100 * picks);
  return roundDown(exact, decimals);
}
