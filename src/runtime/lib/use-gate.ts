import { openOverlay } from "./overlays.ts";
import { useRole } from "./session.ts";

/**
 * Whether the visitor may go on. If not, it opens the dialog that says what they need.
 * `next` is where they land after signing in.
 */
export function useGate() {
  const role = useRole();
  return (need: "session" | "member", next?: string): boolean => {
    if (role === "guest") openOverlay({ name: "login", next });
    else if (role === "trial" && need === "member") openOverlay({ name: "needAccount" });
    else return true;
    return false;
  };
}
