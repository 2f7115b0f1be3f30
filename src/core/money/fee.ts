import { fromDecimal, roundDown } from "./amount.ts";

/** As platform.json or a reply gives them. */
export interface FeeTerms {
  feePpm: number;
  feeFixed: string | number;
}

export const settingAmount = (value: string | number) =>
  fromDecimal(typeof value === "number" ? value.toFixed(5) : value);

/** Rounded down, in the player's favour. The page shows and the server charges by this one function. */
export function feeOf(amount: bigint, { feePpm, feeFixed }: FeeTerms, decimals: number): bigint {
  return roundDown((amount * BigInt(feePpm)) / 1_000_000n + settingAmount(feeFixed), decimals);
}
