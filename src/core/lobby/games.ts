import { flagOf, listOf, textOf } from "../api/wire.ts";
import type { GameItem, GameListRequest, GamePage } from "../generated/api/games.ts";
import type { BrandConfig } from "../generated/brand.ts";
import { categoryPath } from "../routes.ts";
import type { Vendor } from "./lanes.ts";

export interface Game {
  id: string;
  code: string;
  name: string;
  vendor: string;
  vendorName: string;
  gameType: string;
  image: string;
  /** A vendor's tile opens its list of games. */
  kind: "game" | "vendor";
  hot: boolean;
  maintenance: boolean;
}

export interface GameResults {
  games: Game[];
  pages: number;
  total?: number;
}

export interface GameFilter {
  category: string;
  vendor?: string;
  classify?: string;
  page: number;
  pageSize: number;
}

/** Backends differ in what they call a game's name and picture. */
export function toGame(item: Partial<GameItem> & { nodeName?: string; showIcon?: string }): Game {
  return {
    id: textOf(item.nodeId),
    code: textOf(item.gameCode),
    name: textOf(item.displayName) || textOf(item.gameName) || textOf(item.nodeName) || textOf(item.gameCode),
    vendor: textOf(item.vassalage),
    vendorName: textOf(item.vendorName) || textOf(item.vassalage),
    gameType: textOf(item.gameType),
    image: textOf(item.iconUrl) || textOf(item.showIcon),
    kind: item.isGame === "VASSALAGE" ? "vendor" : "game",
    hot: flagOf(item.hot),
    maintenance: flagOf(item.maintenance),
  };
}

export function toGameResults(page: Partial<GamePage> | undefined): GameResults {
  return {
    games: listOf(page?.games).map(toGame),
    pages: Number(page?.totalPages) || 1,
    total: page?.totalCount ?? undefined,
  };
}

export function gameListRequest(brand: BrandConfig, language: string, filter: GameFilter): GameListRequest {
  const category = brand.categories[filter.category];
  return {
    clientType: brand.api.clientType,
    platform: brand.api.platform,
    merchant: brand.merchantCode,
    gameType: category?.gameType ?? filter.category,
    vassalage: filter.vendor,
    gameClassify: category?.classify ?? filter.classify,
    pageNo: filter.page,
    pageSize: filter.pageSize,
    language,
  };
}

/** The page that a vendor's card leads to. With none, the card starts the vendor's own lobby. */
export function vendorRoute(brand: BrandConfig, category: string, vendor: Vendor): string | undefined {
  const { vendorRoutes } = brand.games;
  const own = vendorRoutes[vendor.code] ?? vendorRoutes[category];
  if (!own && (vendor.nodeId || brand.categories[category]?.page === "vendors")) return undefined;
  const path = own ?? categoryPath(brand, category);
  return `${path}${path.includes("?") ? "&" : "?"}vassalage=${encodeURIComponent(vendor.code)}`;
}

/** The slot filters on offer, of those that the server has games for. */
export function slotTypes(brand: BrandConfig, served: string[] | undefined): string[] {
  return Object.entries(brand.games.slotTypes)
    .filter(([, type]) => type.enabled)
    .filter(([, type]) => !type.onlyWithLanguage || brand.languages.supported.includes(type.onlyWithLanguage))
    .map(([code]) => code)
    .filter((code) => !served || served.includes(code));
}
