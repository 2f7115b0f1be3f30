import { useRef } from "react";

/** Gives a check that passes at most once in `ms`. A press that comes sooner is dropped, not delayed. */
export function useThrottle(ms: number): () => boolean {
  const last = useRef(-Infinity);
  return () => {
    if (Date.now() - last.current < ms) return false;
    last.current = Date.now();
    return true;
  };
}
