import { useEffect, useState } from "react";
import { REELS_RETURN_PERCENT } from "../../core/demo-games/reels.ts";
import { BetList } from "../bet-list.tsx";
import { Controls } from "../controls.tsx";
import { Layout, type Tab } from "../layout.tsx";
import type { Game } from "../use-game.ts";
import { money, t } from "../words.ts";
import { Machine } from "./machine.tsx";
import { ReelsFairness } from "./reels-fairness.tsx";
import { ReelsRules } from "./reels-rules.tsx";
import "./reels.css";
import { StoppedLine } from "./symbols.tsx";

const SPIN_MS = 900;
/** A line that pays nothing, for before the first spin. */
const AT_REST = [8, 0, 5];

export function ReelsGame({ game }: { game: Game }) {
  const { state, busy, send } = game;
  const [stake, setStake] = useState(state.stakes[0] ?? "0");
  const [tab, setTab] = useState<Tab>("rules");
  const [lastKey, setLastKey] = useState<string>();
  const [chosenKey, setChosenKey] = useState<string>();
  const last = busy ? undefined : state.bets.find(({ key }) => key === lastKey);
  const won = last !== undefined && last.payout !== "0";

  // The player may have deposited in another window.
  useEffect(() => {
    const refresh = () => document.hidden || void send("state");
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [send]);

  async function spin() {
    setLastKey(await game.bet({ stake }, new Promise((resolve) => setTimeout(resolve, SPIN_MS))));
  }

  function verdict(): string {
    if (!last) return t(busy ? "spinning" : "ready");
    if (!won) return t("lost");
    const prize = t("won", { amount: money(state, last.payout) });
    return last.state === "paying" ? `${prize} · ${t("paying")}` : prize;
  }

  const tabs = {
    rules: <ReelsRules state={state} />,
    history: (
      <BetList
        state={state}
        bets={state.bets}
        describe={({ outcome }) => <StoppedLine stops={outcome} cover={state.cover} />}
        onVerify={({ key }) => {
          setChosenKey(key);
          setTab("fairness");
        }}
      />
    ),
    fairness: <ReelsFairness game={game} chosen={state.bets.find(({ key }) => key === chosenKey)} />,
  };

  return (
    <Layout state={state} returnPercent={REELS_RETURN_PERCENT} tabs={tabs} tab={tab} onTab={setTab}>
      <Machine stops={state.bets[0]?.outcome ?? AT_REST} cover={state.cover} spinning={busy} won={won} />
      <p className={won ? "outcome win" : "outcome"} role="status">
        {verdict()}
      </p>
      <Controls game={game} stake={stake} onStake={setStake} action={t("spin")} onBet={spin} />
    </Layout>
  );
}
