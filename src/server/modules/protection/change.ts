import { type BrandContext, inTransaction } from "../../module.ts";
import { lockMoney } from "../ledger/accounts.ts";
import { publish } from "../live/publish.ts";
import { protectionEvents } from "./tables.ts";

/**
 * Changes a player's protection under the lock on their money, so that no bet or credit that starts after the reply
 * can miss it. `work` returns what to note in their timeline, or nothing if it changed nothing.
 */
export function change(
  outer: BrandContext,
  member: number,
  work: (context: BrandContext) => Promise<string | undefined>,
): Promise<void> {
  return inTransaction(outer, async (context) => {
    const { db, now } = context;
    await lockMoney(context, member);
    const event = await work(context);
    if (!event) return;
    await db.insert(protectionEvents).values({ member, at: now(), event });
    await publish(db, [member], "protection");
  });
}
