import { flagOf, listOf, textOf, timeOf } from "../api/wire.ts";
import type { LotteryGame, LotteryGroup, LotteryResult } from "../generated/api/lottery.ts";
import type { BrandConfig } from "../generated/brand.ts";
import { matchRoute, ROUTES } from "../routes.ts";

export const LOTTERY_GROUPS = ["11X5", "LF", "LHC", "PK10", "SSC"];
const PAGES = ["lottery", "vnLottery", "seaLottery"] as const;

export type LotteryPage = (typeof PAGES)[number];

export const isLottery = (gameType: string) => gameType === "LOTT" || gameType === "ELOTT";
export const lotteryGroupOf = (marks: string[]) =>
  marks.find((mark) => LOTTERY_GROUPS.includes(mark)) ?? "OTHER";

/** The page that lists a lottery game. A brand whose `vendorRoutes` lead elsewhere has none for it. */
export function lotteryPageOf(
  brand: BrandConfig,
  game: { vendor: string; gameType: string },
): LotteryPage | undefined {
  const route = brand.games.vendorRoutes[game.vendor] ?? brand.games.vendorRoutes[game.gameType];
  const match =
    route && isLottery(game.gameType) ? matchRoute(brand, route.replace(/[?#].*/, "")) : undefined;
  return PAGES.find((name) => match?.kind === "product" && match.name === name);
}

export const lotteryPath = (page: LotteryPage, vendor: string, gameCode: string) =>
  `${ROUTES[page].paths[0]}?${new URLSearchParams({ gameCode, vassalage: vendor })}`;

export interface Lottery {
  id: string;
  code: string;
  name: string;
  group: string;
  vendor: string;
  vendorName: string;
  gameType: string;
  image: string;
  maintenance: boolean;
}

export function toLottery(game: Partial<LotteryGame>): Lottery {
  return {
    id: textOf(game.nodeId),
    code: textOf(game.gameCode),
    name: textOf(game.gameName) || textOf(game.gameCode),
    group: textOf(game.gameGroupCode),
    vendor: textOf(game.vassalage),
    vendorName: textOf(game.vendorName),
    gameType: textOf(game.gameType) || "LOTT",
    image: textOf(game.iconUrl),
    maintenance: flagOf(game.maintenance),
  };
}

export const toLotteries = (groups: LotteryGroup[]): Lottery[] =>
  listOf(groups).flatMap(({ gameGroupCode, gameMenus }) =>
    listOf(gameMenus).map((game) => toLottery({ ...game, gameGroupCode })),
  );

export const toDraws = (results: LotteryResult[]) =>
  listOf(results).map((result) => ({
    number: textOf(result.numero),
    balls: textOf(result.winningNumber)
      .split(/[\s,]+/)
      .filter(Boolean),
    time: timeOf(result.winningTime),
  }));
