import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import type { GameState } from "../core/demo-games/contract.ts";
import { isPlayMoney, money, t } from "./words.ts";

export type Tab = "rules" | "history" | "results" | "fairness";

interface Props {
  state: GameState;
  returnPercent: number;
  tabs: Partial<Record<Tab, ReactNode>>;
  tab: Tab;
  onTab: (tab: Tab) => void;
  children: ReactNode;
}

/** What both games share: the title and balance, the stage, and the panel beside or under it. */
export function Layout({ state, returnPercent, tabs, tab, onTab, children }: Props) {
  return (
    <>
      {state.cover && <img className="backdrop" src={state.cover} alt="" />}
      <header className="top" aria-label={state.title}>
        {/* In a frame, the lobby around it has the way back. */}
        {state.lobbyUrl && window.top === window && (
          <a className="back" href={state.lobbyUrl} aria-label={t("lobby")} title={t("lobby")}>
            <ChevronLeft />
          </a>
        )}
        {state.cover && <img className="thumb" src={state.cover} alt="" width={44} height={44} />}
        <div className="name">
          <h1>{state.title}</h1>
          <p>{[state.room, t("returnShort", { percent: returnPercent })].filter(Boolean).join(" · ")}</p>
        </div>
        <p className="balance">
          <span id="balance">{t(isPlayMoney(state) ? "playBalance" : "balance")}</span>
          <output aria-labelledby="balance">
            {state.balance === null ? "—" : money(state, state.balance)}
          </output>
        </p>
      </header>
      <main className="game" aria-label={state.title}>
        <div className="stage">
          {children}
          {isPlayMoney(state) && <p className="play-note">{t("playNote")}</p>}
        </div>
        <section className="panel" aria-label={t("details")}>
          <div className="tabs">
            {(Object.keys(tabs) as Tab[]).map((name) => (
              <button key={name} type="button" aria-pressed={name === tab} onClick={() => onTab(name)}>
                {t(name)}
              </button>
            ))}
          </div>
          <div className="sheet">{tabs[tab]}</div>
        </section>
      </main>
    </>
  );
}
