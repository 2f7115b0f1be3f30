import { create } from "zustand";
import { bootState } from "./boot-state.ts";
import { resetSessionStore } from "./storage.ts";

export type Role = "guest" | "trial" | "member" | "agent";

interface Session {
  token: string | null;
  /** A page starts as a guest's, even with a token, until the server has said whose it is. */
  role: Role;
}

export const useSession = create<Session>(() => ({ token: bootState()?.token ?? null, role: "guest" }));

export const useRole = () => useSession((session) => session.role);

export function endSession(merchantCode: string): void {
  resetSessionStore(merchantCode);
  useSession.setState({ token: null, role: "guest" });
}
