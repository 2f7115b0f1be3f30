import { fromDecimal, parseAmount, toDecimal } from "../../../core/money/amount.ts";
import { useT } from "../i18n/language.tsx";
import { useFormat } from "../i18n/use-format.ts";
import { useBrand } from "../site.ts";
import type { Check } from "./use-rules.ts";

/** Decimal strings, as replies give them. */
export interface AmountLimits {
  min?: string;
  max?: string;
  /** What the player has to spend. */
  available?: string;
}

/** Amounts as people type them. Needs the `money` messages. */
export function useAmount() {
  const t = useT();
  const { money } = useFormat();
  const { decimals } = useBrand().currency;
  const decimal = (amount: bigint) => toDecimal(amount, decimals);

  const check =
    ({ min, max, available }: AmountLimits): Check =>
    (typed) => {
      const { amount, problem } = parseAmount(typed, decimals);
      if (problem === "precision")
        return decimals === 0 ? t("amount_whole") : t("amount_precision", { places: decimals });
      if (problem) return t(`amount_${problem}`);
      if (min && amount < fromDecimal(min)) return t("amount_least", { amount: money(min) });
      if (max && amount > fromDecimal(max)) return t("amount_most", { amount: money(max) });
      if (available && amount > fromDecimal(available))
        return t("amount_short", { amount: money(available) });
      return true;
    };

  return {
    decimals,
    check,
    decimal,
    /** Zero while it is not an amount. */
    read: (typed: string) => parseAmount(typed, decimals).amount ?? 0n,
    show: (amount: bigint) => money(decimal(amount)),
  };
}
