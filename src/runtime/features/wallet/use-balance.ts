import { create } from "zustand";
import { balance } from "../../../core/generated/api/balance.ts";
import { STALE, useCall } from "../../lib/api/use-call.ts";
import { useFormat } from "../../lib/i18n/use-format.ts";
import { localStore } from "../../lib/storage.ts";

const KEY = "balanceHidden";

const useHidden = create(() => ({ hidden: localStore.get(KEY) === "1" }));

function toggle(): void {
  const hidden = !useHidden.getState().hidden;
  localStore.set(KEY, hidden ? "1" : null);
  useHidden.setState({ hidden });
}

/** The balance, and a way to write an amount that keeps it from onlookers when the player has asked for that. */
export function useBalance() {
  const query = useCall(balance, {}, { staleTime: STALE.moment });
  const { hidden } = useHidden();
  const { money } = useFormat();
  return { query, hidden, toggle, show: (amount: string | number) => (hidden ? "******" : money(amount)) };
}
