import { memberInfo } from "../../core/generated/api/identity.ts";
import { useCall } from "./api/use-call.ts";
import { useLobby } from "./lobby/lobby.tsx";
import { useSession } from "./session.ts";

/** The call behind `useMember`. Refetch it after changing what it holds. */
export function useMemberInfo() {
  const signedIn = useSession(({ token }) => token !== null);
  return useCall(memberInfo, {}, { enabled: useLobby().state === "open" && signedIn });
}
