import { useEffect, useState } from "react";
import { timeOfDraw } from "../../core/demo-games/draw.ts";
import type { Game } from "../use-game.ts";

const TICK_MS = 250;
const ASK_AGAIN_MS = 2000;

/** The time left to a draw by the server's clock, since the phone's may be wrong. At zero it fetches the result. */
export function useDrawClock({ state, problem, send }: Game, draw: number): number {
  const [passed, setPassed] = useState({ since: state.now, ms: 0 });
  useEffect(() => {
    const start = Date.now();
    const timer = setInterval(() => setPassed({ since: state.now, ms: Date.now() - start }), TICK_MS);
    return () => clearInterval(timer);
  }, [state.now]);

  const left = timeOfDraw(draw) - state.now - (passed.since === state.now ? passed.ms : 0);
  const due = left <= 0 && problem !== "session_ended";
  useEffect(() => {
    if (!due) return;
    void send("state");
    const timer = setInterval(() => void send("state"), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [due, send]);

  return Math.max(0, left);
}
