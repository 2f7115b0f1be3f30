import { expect, test } from "vitest";
import { DRAW_RETURN_PERCENT, formatOf, mostPicks, prizeOf } from "./draw.ts";
import { rolls } from "./fair.ts";
import { multiplierOf, REELS_RETURN_PERCENT, STRIP } from "./reels.ts";

test("the reels return exactly what they say, over every outcome", () => {
  const stops = [...STRIP.keys()];
  const prizes = stops.flatMap((a) => stops.flatMap((b) => stops.map((c) => multiplierOf([a, b, c]))));
  expect(prizes).toHaveLength(8000);
  expect(prizes.reduce((sum, prize) => sum + prize) * 100).toBe(REELS_RETURN_PERCENT * 8000);
});

test.each(["11X5", "LF", "LHC", "PK10", "SSC"])(
  "every %s ticket returns what it says, less under a coin",
  (group) => {
    const format = formatOf(group);
    const [stake, coin] = [100_000, 1000];
    for (let picks = 1; picks <= mostPicks(format); picks++) {
      const prize = Number(prizeOf(BigInt(stake), picks, format, 2));
      const fair = (stake * DRAW_RETURN_PERCENT * format.size) / (100 * picks);
      expect([prize % coin, prize <= fair, prize > fair - coin, prize > stake]).toEqual([
        0,
        true,
        true,
        true,
      ]);
    }
  },
);

test("words that would favour low numbers are skipped, into the next block if need be", () => {
  // 4,294,967,280 is the last multiple of 20 below 2^32.
  const blocks = { "m:0": "fffffff0".repeat(8), "m:1": "ffffffef00000015".repeat(4) };
  const roll = rolls((_key, message) => Buffer.from(blocks[message], "hex"), "seed", "m");
  expect([roll(20), roll(20)]).toEqual([19, 1]);
});
