import type { Catalogue } from "../../core/catalogue.ts";
import type { PlatformConfig } from "../../core/generated/platform.ts";
import { quote } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";
import type { LintContext } from "./context.ts";

/** A mistyped exclusion would leave on offer a game that the operator means to withhold. */
export function lintExclusions(
  { settings, report }: LintContext,
  { exclude }: PlatformConfig,
  { games }: Catalogue,
): void {
  const known = {
    vendors: new Set(games.map((game) => game.vendor)),
    games: new Set(games.map((game) => `${game.vendor}/${game.gameCode}`)),
  };
  let guesses = 20;
  for (const list of ["vendors", "games"] as const) {
    for (const [index, name] of exclude[list].entries()) {
      if (known[list].has(name)) continue;
      const suggestion = guesses-- > 0 ? suggest(name, known[list]) : undefined;
      report(
        "unused-setting",
        settings.placeOf(["exclude", list, index]),
        `${quote(name)} is not in the catalogue, so it excludes nothing.`,
        { suggestion },
      );
    }
  }
}
