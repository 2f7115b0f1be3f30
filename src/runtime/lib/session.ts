import { create } from "zustand";
import { bootState } from "./boot-state.ts";
import { resetSessionStore } from "./storage.ts";

export type Role = "guest" | "trial" | "member" | "agent";

interface Session {
  token: string | null;
  /** A page starts as a guest's, even with a token, until the server has said whose it is. */
  role: Role;
  firstLogin: boolean;
}

export const useSession = create<Session>(() => ({
  token: bootState()?.token ?? null,
  role: "guest",
  firstLogin: false,
}));

export const useRole = () => useSession((session) => session.role);

/** There is a token, and the server has not yet said whose. */
export const useRestoring = () => useSession(({ token, role }) => token !== null && role === "guest");

export function endSession(merchantCode: string): void {
  resetSessionStore(merchantCode);
  useSession.setState({ token: null, role: "guest", firstLogin: false });
}
