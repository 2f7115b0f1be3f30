import { useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import type { Endpoint } from "../../../core/api/endpoint.ts";
import { randomText } from "../random.ts";
import { ApiError, isPassing } from "./error.ts";
import { useApi } from "./use-call.ts";

/** Reads the balance and the cashier's lists again. */
export function useMoneyRefresh() {
  const queries = useQueryClient();
  return () =>
    queries.invalidateQueries({
      predicate: ({ queryKey }) => /^(cashier|balance$)/.test(String(queryKey[0])),
    });
}

/**
 * A call that takes a request key. Sending the same input again reuses the key until it has succeeded, so a retry
 * after a lost reply moves nothing twice. Keep it in a component that outlives the form's dialogs.
 */
export function useMoneyCall<Request extends { requestKey: string }, Reply>(
  endpoint: Endpoint<Request, Reply>,
) {
  const api = useApi();
  const refresh = useMoneyRefresh();
  const last = useRef<{ input: string; requestKey: string }>(undefined);

  return async (request: Omit<Request, "requestKey">): Promise<Reply> => {
    // Retyping the password does not make it another request.
    const input = JSON.stringify({ ...request, paymentPassword: undefined });
    if (last.current?.input !== input) last.current = { input, requestKey: randomText(24) };
    try {
      const reply = await api(endpoint, { ...request, requestKey: last.current.requestKey } as Request);
      last.current = undefined;
      return reply;
    } catch (error) {
      // "It failed" would send the player to start again, under a new key, when the money may already have moved.
      const unanswered = isPassing(error) || (error instanceof ApiError && error.code === "timeout");
      throw unanswered ? new ApiError("unanswered") : error;
    } finally {
      // After a failure too: the money may have moved though no reply came.
      void refresh();
    }
  };
}
