import { and, desc, eq, gt } from "drizzle-orm";
import * as api from "../../../core/generated/api/content.ts";
import { handle, type ServerModule } from "../../module.ts";
import type { Brand } from "../brands/store.ts";
import { offerOf } from "../games/offer.ts";
import { jackpotPools, migrations, wins } from "./tables.ts";

const BOARD_MS = 7 * 86_400_000;

/** Rounds down to the currency's smallest unit, so that no figure is overstated. */
function decimal(amount: bigint, { config }: Brand): string {
  const digits = amount.toString().padStart(6, "0");
  const fraction = digits.slice(-5).slice(0, config.currency.decimals);
  return digits.slice(0, -5) + (fraction && `.${fraction}`);
}

/** The same length for every name, and less of a short one. */
function mask(username: string): string {
  const letters = Array.from(username);
  return letters.length < 7
    ? `${letters[0] ?? ""}***`
    : `${letters.slice(0, 2).join("")}***${letters.at(-1)}`;
}

const winners = handle(api.winners, async ({ gameCategory = "ALL", limitNum = 100 }, context) => {
  const { db, brand, now, language } = context;
  const { byNodeId } = await offerOf(context);
  const recent = gt(wins.wonAt, new Date(now().getTime() - BOARD_MS));
  const rows = await db
    .select()
    .from(wins)
    .where(
      and(
        eq(wins.brand, brand.key),
        recent,
        gameCategory === "ALL" ? undefined : eq(wins.gameType, gameCategory),
      ),
    )
    .orderBy(desc(wins.amount), desc(wins.id))
    .limit(limitNum);
  const list = rows.map((win) => {
    const game = byNodeId.get(String(win.node))?.game;
    return {
      nodeId: game?.nodeId,
      iconUrl: game?.iconUrl ?? "",
      gameName: game?.names[language] ?? game?.name ?? win.gameName,
      customerName: mask(win.username),
      gameTime: win.wonAt.getTime(),
      winAmount: decimal(win.amount, brand),
    };
  });
  return { list };
});

const jackpot = handle(api.jackpot, async (_request, { db, brand }) => {
  const [pool] = await db.select().from(jackpotPools).where(eq(jackpotPools.brand, brand.key));
  return { amount: pool ? decimal(pool.amount, brand) : null };
});

export const winsModule: ServerModule = { migrations, calls: [winners, jackpot] };
