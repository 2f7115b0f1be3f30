import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import type { Endpoint } from "../../../core/api/endpoint.ts";
import { presenceState, reportActivity, type Presence } from "../../../core/generated/api/presence.ts";
import { useApi, useCall } from "../../lib/api/use-call.ts";
import { useSession } from "../../lib/session.ts";

export const WARNING_SECONDS = 60;
const REPORT_EVERY_MS = 60_000;

/** Asks again just as a clock runs out. Play in a game's frame moves both, so the server alone knows the time left. */
function nextLookMs(presence: Presence | undefined): number {
  const idle = presence?.idleInSeconds ?? Infinity;
  const untilIdle = idle > WARNING_SECONDS ? idle - WARNING_SECONDS : Math.min(idle, 10);
  const untilCheck = presence?.realityCheck?.dueInSeconds || Infinity;
  return Math.max(1, Math.min(untilIdle, untilCheck, 60)) * 1000;
}

/** The server's clocks for this sign-in. It also tells the server, once a minute, that the player is at the page. */
export function usePresence() {
  const api = useApi();
  const queries = useQueryClient();
  const token = useSession((session) => session.token);
  const { data, dataUpdatedAt } = useCall(
    presenceState,
    {},
    {
      staleTime: 0,
      refetchInterval: ({ state }) => nextLookMs(state.data),
      refetchIntervalInBackground: true,
    },
  );

  async function send(call: Endpoint<Record<string, never>, Presence>): Promise<void> {
    const presence = await api(call, {});
    if (token === useSession.getState().token)
      queries.setQueryData([presenceState.name, token, {}], presence);
  }

  const report = useEffectEvent(() => void send(reportActivity).catch(() => undefined));
  const counting = data?.idleInSeconds !== undefined;
  useEffect(() => {
    if (!counting) return;
    let reportedAt = Date.now();
    const stop = new AbortController();
    const noticed = () => {
      if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = Date.now();
      report();
    };
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, noticed, { signal: stop.signal, passive: true, capture: true });
    return () => stop.abort();
  }, [counting]);

  return { presence: data, heardAt: dataUpdatedAt, send };
}
