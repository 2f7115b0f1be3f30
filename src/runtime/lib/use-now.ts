import { useCallback, useSyncExternalStore } from "react";

/** The time, rounded down to a step and renewed on each. There is none while prerendering and hydrating. */
export function useNow(stepMs = 60_000): number | undefined {
  const subscribe = useCallback(
    (tick: () => void) => {
      // More often than the step, so that a late timer skips none.
      const timer = setInterval(tick, stepMs / 4);
      return () => clearInterval(timer);
    },
    [stepMs],
  );
  return useSyncExternalStore(
    subscribe,
    () => Math.floor(Date.now() / stepMs) * stepMs,
    () => undefined,
  );
}
