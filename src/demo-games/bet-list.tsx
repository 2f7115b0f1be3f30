import type { ReactNode } from "react";
import type { BetView, GameState } from "../core/demo-games/contract.ts";
import { money, t, timeOfDay } from "./words.ts";

interface Props {
  state: GameState;
  bets: BetView[];
  describe: (bet: BetView) => ReactNode;
  onVerify?: (bet: BetView) => void;
}

function Result({ state, bet }: { state: GameState; bet: BetView }) {
  if (bet.state === "open") return t("waiting");
  if (bet.payout === "0") return t("noWin");
  return (
    <>
      <strong className="win">{t("won", { amount: money(state, bet.payout) })}</strong>
      {bet.state === "paying" && ` · ${t("paying")}`}
    </>
  );
}

export function BetList({ state, bets, describe, onVerify }: Props) {
  if (bets.length === 0) return <p className="none">{t("noBets")}</p>;
  return (
    <ul className="rows">
      {bets.map((bet) => (
        <li key={bet.key}>
          <div>
            {describe(bet)}
            <p>
              {timeOfDay(state, bet.placedAt)} · {t("stake")} {money(state, bet.stake)} ·{" "}
              <Result state={state} bet={bet} />
            </p>
          </div>
          {onVerify && (
            <button type="button" className="plain" onClick={() => onVerify(bet)}>
              {t("verify")}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
