import { expect, test } from "vitest";
import { isDay, presetRange, PRESETS, rangeProblem } from "./day-ranges.ts";

test("presets hold across the end of a leap February", () => {
  expect(PRESETS.map((preset) => Object.values(presetRange(preset, "2028-03-01")).join(" "))).toEqual([
    "2028-03-01 2028-03-01",
    "2028-02-29 2028-02-29",
    "2028-02-24 2028-03-01",
    "2028-02-01 2028-03-01",
    "2028-03-01 2028-03-01",
    "2028-02-01 2028-02-29",
  ]);
});

test("a range runs forwards, over real days, for 366 at most", () => {
  expect(["2027-02-28", "2027-02-30", "2027-13-01", "27-1-1", "0002-01-01"].filter(isDay)).toEqual([
    "2027-02-28",
  ]);
  const problem = (to) => rangeProblem({ from: "2028-01-01", to });
  expect(["2027-12-31", "2028-12-31", "2029-01-01"].map(problem)).toEqual(["reversed", undefined, "long"]);
});
