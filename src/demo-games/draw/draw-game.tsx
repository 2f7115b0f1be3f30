import { useState } from "react";
import { type BetView, type DrawResult, type DrawState } from "../../core/demo-games/contract.ts";
import { CLOSES_BEFORE_MS, DRAW_EVERY_MS, DRAW_RETURN_PERCENT, prizeOf } from "../../core/demo-games/draw.ts";
import { BetList } from "../bet-list.tsx";
import { Controls } from "../controls.tsx";
import { Layout, type Tab } from "../layout.tsx";
import type { Game } from "../use-game.ts";
import { address, money, t } from "../words.ts";
import { Balls } from "./balls.tsx";
import { DrawFairness, Results } from "./draw-panels.tsx";
import "./draw.css";
import { Picker } from "./picker.tsx";
import { useDrawClock } from "./use-draw-clock.ts";

function describe({ ticket, outcome }: BetView) {
  if (!ticket) return null;
  return (
    <>
      <p className="ticket">
        {t("drawName", { draw: ticket.draw })} · {t("ball", { number: ticket.position + 1 })}:{" "}
        {ticket.picks.join(", ")}
      </p>
      {outcome && <Balls balls={outcome} />}
    </>
  );
}

export function DrawGame({ game, draw }: { game: Game; draw: DrawState }) {
  const { state } = game;
  const { format, results } = draw;
  const [stake, setStake] = useState(state.stakes[0] ?? "0");
  const [position, setPosition] = useState(0);
  const [picks, setPicks] = useState<number[]>([]);
  const [tab, setTab] = useState<Tab>(address.get("view") === "lobby" ? "results" : "rules");
  const [chosen, setChosen] = useState<DrawResult>();
  const left = useDrawClock(game, draw.next);
  const open = left > CLOSES_BEFORE_MS;
  const seconds = Math.ceil((open ? left - CLOSES_BEFORE_MS : left) / 1000);
  const [latest] = results;
  const current = state.bets.filter(({ ticket }) => ticket?.draw === draw.next);
  const justDrawn = state.bets.filter(({ ticket }) => ticket?.draw === latest?.draw);

  async function buy() {
    if (await game.bet({ stake, ticket: { draw: draw.next, position, picks } })) setPicks([]);
  }

  function prospect(): string {
    if (picks.length === 0) return t(current.length > 0 ? "bought" : "pickFirst");
    const prize = prizeOf(BigInt(stake), picks.length, format, state.decimals);
    return t("couldWin", { amount: money(state, prize), picks: picks.length, size: format.size });
  }

  const tabs = {
    rules: (
      <>
        <p>{t("drawRules")}</p>
        <p>{t("drawReturn", { percent: DRAW_RETURN_PERCENT, size: format.size })}</p>
        <p>{t("standIn", { title: state.title })}</p>
      </>
    ),
    results: (
      <Results
        state={state}
        results={results}
        onVerify={(result) => {
          setChosen(result);
          setTab("fairness");
        }}
      />
    ),
    history: <BetList state={state} bets={state.bets} describe={describe} />,
    fairness: <DrawFairness draw={draw} chosen={chosen} />,
  };

  return (
    <Layout state={state} returnPercent={DRAW_RETURN_PERCENT} tabs={tabs} tab={tab} onTab={setTab}>
      <div className="drum">
        <div className="countdown">
          <p>
            <strong>{t("drawName", { draw: draw.next })}</strong>
            {t(open ? "closesIn" : "drawing")}
          </p>
          <span role="timer">0:{String(seconds).padStart(2, "0")}</span>
        </div>
        <progress max={DRAW_EVERY_MS} value={left} aria-hidden />
        {latest && (
          <div className="latest" aria-live="polite">
            <p>{t("lastDraw")}</p>
            <Balls key={latest.draw} balls={latest.balls} large />
            {justDrawn.length > 0 && (
              <BetList
                state={state}
                bets={justDrawn}
                describe={(bet) => describe({ ...bet, outcome: undefined })}
              />
            )}
          </div>
        )}
      </div>
      <Picker format={format} position={position} onPosition={setPosition} picks={picks} onPicks={setPicks} />
      <p className="prospect" role="status">
        {prospect()}
      </p>
      <Controls
        game={game}
        stake={stake}
        onStake={setStake}
        action={t("buy")}
        ready={open && picks.length > 0}
        onBet={buy}
      />
      {current.length > 0 && (
        <section className="picker" aria-labelledby="open-tickets">
          <h2 id="open-tickets">{t("openTickets")}</h2>
          <BetList state={state} bets={current} describe={describe} />
        </section>
      )}
    </Layout>
  );
}
