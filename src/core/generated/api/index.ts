// Generated from schemas/api by `npm run generate`.
import { announcements, winners, jackpot } from "./content.ts";
import { gameVendors, gameList, vendorGameTypes, hotGames, gameSearch, hotMatches } from "./games.ts";
import { status, whitelabel, registerSettings } from "./system.ts";

/** Every call by name. A page imports from the area's own file, so that it ships only the calls it makes. */
export const ENDPOINTS = {
  announcements,
  winners,
  jackpot,
  gameVendors,
  gameList,
  vendorGameTypes,
  hotGames,
  gameSearch,
  hotMatches,
  status,
  whitelabel,
  registerSettings,
};

export type EndpointName = keyof typeof ENDPOINTS;
