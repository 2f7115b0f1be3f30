import * as api from "../../../core/generated/api/games.ts";
import { handle, type ServerModule } from "../../module.ts";
import { gameNoun } from "./admin.ts";
import { pruneCatalogues, storeCatalogue } from "./catalogue.ts";
import { type Listing, offerOf, toGameItem } from "./offer.ts";
import { migrations } from "./tables.ts";

const HOT_LIMIT = 200;

function page(
  listings: Listing[],
  { pageNo = 1, pageSize = 24 }: api.GameListRequest,
  language: string,
): api.GamePage {
  return {
    games: listings
      .slice((pageNo - 1) * pageSize, pageNo * pageSize)
      .map((listing) => toGameItem(listing, language)),
    totalPages: Math.ceil(listings.length / pageSize),
    totalCount: listings.length,
  };
}

const calls = [
  handle(api.gameVendors, async (_request, context) => ({ data: { lanes: (await offerOf(context)).lanes } })),

  handle(api.gameList, async (request, context) => {
    const { gameType, vassalage: vendor, gameClassify: classify } = request;
    return page((await offerOf(context)).list({ gameType, vendor, classify }), request, context.language);
  }),

  handle(api.vendorGameTypes, async ({ gameType, vassalage: vendor }, context) => ({
    list: (await offerOf(context)).marks({ gameType, vendor }),
  })),

  handle(api.hotGames, async ({ vassalage: vendor }, context) => ({
    list: (await offerOf(context))
      .hot(vendor)
      .slice(0, HOT_LIMIT)
      .map((listing) => toGameItem(listing, context.language)),
  })),

  handle(api.gameSearch, async (request, context) => {
    const { gameType, vassalage: vendor } = request;
    const { catalogue, listings } = await offerOf(context);
    const found = catalogue.index.search(request.keyword, (position) => {
      const listing = listings[position];
      if (!listing || listing.withheld) return undefined;
      if (gameType && listing.game.gameType !== gameType) return undefined;
      return vendor && (listing.game.vendor !== vendor || listing.game.kind === "vendor")
        ? undefined
        : listing;
    });
    return page(found, request, context.language);
  }),
];

export const gamesModule: ServerModule = {
  migrations,
  calls,
  admin: [gameNoun],
  jobs: [pruneCatalogues],
  async onHost(context, { catalogue }) {
    if (catalogue) await storeCatalogue(context, catalogue);
  },
};
