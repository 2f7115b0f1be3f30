import { UNIT } from "../../../core/money/amount.ts";
import type { BrandContext } from "../../module.ts";
import { house, move, post, wallet } from "../ledger/post.ts";
import type { Member } from "../members/tables.ts";

export const PLAY_MONEY = 10_000n * UNIT;

export async function grantPlayMoney(context: BrandContext, { id, createdAt }: Member): Promise<void> {
  await post(context, {
    key: `playMoney:${id}`,
    kind: "playMoney",
    legs: move(PLAY_MONEY, house("playMoney"), wallet(id)),
    at: createdAt,
  });
}
