import type { ServerModule } from "../module.ts";
import { auditModule } from "./audit/index.ts";
import { brandsModule } from "./brands/index.ts";
import { contentModule } from "./content/index.ts";
import { demoModule } from "./demo/index.ts";
import { gamesModule } from "./games/index.ts";
import { matchesModule } from "./matches/index.ts";
import { systemModule } from "./system/index.ts";
import { winsModule } from "./wins/index.ts";

/** The one registry. Brands are hosted and seeded in this order, so a module follows those that it builds on. */
export const MODULES: ServerModule[] = [
  brandsModule,
  systemModule,
  gamesModule,
  matchesModule,
  contentModule,
  winsModule,
  auditModule,
  demoModule,
];
