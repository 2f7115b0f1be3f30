import type { Brand } from "./brand.ts";
import { address, locate } from "./diagnostics/diagnostic.ts";
import { leavesOf, toJson, toPointer } from "./load/tree.ts";

export type Origin = { file: string; line: number; column: number } | { default: true };

/** By JSON pointer, where each value was set. A list has one origin, since it is replaced whole. */
export function originsOf({ tree }: Brand): Record<string, Origin> {
  return Object.fromEntries(
    leavesOf(tree).map(([path, { place }]) => [toPointer(path), place ? locate(place) : { default: true }]),
  );
}

export function explainLines({ tree }: Brand): { setting: string; origin: string | undefined }[] {
  return leavesOf(tree).map(([path, leaf]) => ({
    setting: `${path.join(".")} = ${JSON.stringify(toJson(leaf))}`,
    origin: leaf.place && address(leaf.place),
  }));
}
