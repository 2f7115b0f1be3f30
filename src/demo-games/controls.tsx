import { Minus, Plus } from "lucide-react";
import type { Game } from "./use-game.ts";
import { money, t } from "./words.ts";

interface Props {
  game: Game;
  stake: string;
  onStake: (stake: string) => void;
  action: string;
  ready?: boolean;
  onBet: () => Promise<void>;
}

/** The stake, the button that bets it, and why the last bet was refused. */
export function Controls({ game, stake, onStake, action, ready = true, onBet }: Props) {
  const { state, busy, problem } = game;
  const repeats = problem === "network";
  const at = state.stakes.indexOf(stake);

  // aria-disabled, because `disabled` would drop the keyboard's focus.
  function step(next: string | undefined, label: string, Icon: typeof Plus) {
    const fixed = busy || repeats || !next;
    return (
      <button type="button" aria-label={label} aria-disabled={fixed} onClick={() => fixed || onStake(next)}>
        <Icon size={20} />
      </button>
    );
  }

  return (
    <div className="controls">
      {problem && (
        <p className="problem" role="alert">
          {t(problem)}
        </p>
      )}
      <div className="stake">
        {step(state.stakes[at - 1], t("lower"), Minus)}
        <p>
          <span id="stake">{t("stake")}</span>
          <output aria-labelledby="stake">{money(state, stake)}</output>
        </p>
        {step(state.stakes[at + 1], t("raise"), Plus)}
      </div>
      <button
        type="button"
        className="go"
        aria-disabled={busy || !(ready || repeats)}
        // The second click of a double click may come after a quick answer.
        onClick={({ detail }) => detail < 2 && (ready || repeats) && void onBet()}
        onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      >
        {repeats ? t("retry") : action}
      </button>
    </div>
  );
}
