import type { BrandConfig } from "../../../core/generated/brand.ts";

type Simulation = BrandConfig["jackpot"]["simulation"];

/** In hundredths, so that the sums stay exact. */
const between = (low: number, high: number, random: () => number) =>
  Math.round((low + random() * (high - low)) * 100);

export function startingCents({ minimum, maximum }: Simulation, random: () => number): number {
  return between(minimum, maximum, random);
}

export function nextCents(cents: number, simulation: Simulation, random: () => number): number {
  const next = cents + between(simulation.minimumStep, simulation.maximumStep, random);
  return next > simulation.maximum * 100 ? simulation.minimum * 100 : next;
}
