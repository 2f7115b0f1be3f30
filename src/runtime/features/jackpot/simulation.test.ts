import { expect, test } from "vitest";
import { hostedBrand } from "../../../../tests/support/hosted-brand.ts";
import { nextCents, startingCents } from "./simulation.ts";

const { simulation } = hostedBrand("a").config.jackpot;

test("it starts within its range, rises by 10 to 50, and returns to the minimum past the maximum", () => {
  expect([0, 1].map((chance) => startingCents(simulation, () => chance))).toEqual([
    20_000_000_00, 21_000_000_00,
  ]);
  expect([0, 1].map((chance) => nextCents(0, simulation, () => chance))).toEqual([10_00, 50_00]);
  expect(nextCents(20_999_995_00, simulation, () => 0)).toBe(20_000_000_00);
});
