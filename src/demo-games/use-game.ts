import { useCallback, useRef, useState } from "react";
import {
  type BetRequest,
  DEMO_PROVIDER_PATH,
  type GameReply,
  type GameState,
  type Refusal,
} from "../core/demo-games/contract.ts";
import { newKey } from "./hashes.ts";
import { address } from "./words.ts";

export type Problem = Refusal | "network";
export type Answer = { state?: GameState; problem?: Problem };

const TIME_LIMIT_MS = 20_000;

export async function ask(action: "state" | "bet" | "client-seed" | "rotate", body = {}): Promise<Answer> {
  try {
    const response = await fetch(`${DEMO_PROVIDER_PATH}/game/${action}`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: address.get("session") ?? "" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    const { state, refusal } = (await response.json()) as GameReply;
    return state || refusal ? { state, problem: refusal } : { problem: "network" };
  } catch {
    return { problem: "network" };
  }
}

export function useGame(first: GameState) {
  const [state, setState] = useState(first);
  const [problem, setProblem] = useState<Problem>();
  const [busy, setBusy] = useState(false);
  const betting = useRef(false);
  const latest = useRef(0);
  /** A bet whose answer never came. It may have been taken, so the next press repeats it. */
  const unanswered = useRef<BetRequest>(undefined);

  const send = useCallback(async (...call: Parameters<typeof ask>) => {
    const turn = ++latest.current;
    const answer = await ask(...call);
    // A bet's own answer brings the state, when the reels have stopped.
    if (answer.state && turn === latest.current && !betting.current) setState(answer.state);
    if (answer.problem === "session_ended") setProblem(answer.problem);
    return answer;
  }, []);

  /** Resolves with the bet's key if it was taken. The answer is held back until `suspense` ends. */
  async function bet(
    details: Omit<BetRequest, "key">,
    suspense?: Promise<void>,
  ): Promise<string | undefined> {
    if (betting.current) return undefined;
    betting.current = true;
    setBusy(true);
    setProblem(undefined);
    const request = unanswered.current ?? { ...details, key: newKey() };
    const [answer] = await Promise.all([ask("bet", request), suspense]);
    unanswered.current = answer.problem === "network" ? request : undefined;
    latest.current++;
    betting.current = false;
    setBusy(false);
    setProblem(answer.problem);
    if (answer.state) setState(answer.state);
    return answer.problem ? undefined : request.key;
  }

  return { state, problem, busy, send, bet };
}

export type Game = ReturnType<typeof useGame>;
