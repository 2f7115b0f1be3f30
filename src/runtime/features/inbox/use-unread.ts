import { unreadCount } from "../../../core/generated/api/inbox.ts";
import { useCall } from "../../lib/api/use-call.ts";
import { useFeatures } from "../../lib/lobby/lobby.tsx";
import { useHasAccount } from "../../lib/session.ts";

export function useUnread(): number {
  const { inbox } = useFeatures();
  const enabled = useHasAccount() && inbox;
  const { data } = useCall(unreadCount, {}, { enabled });
  return (enabled && Number(data)) || 0;
}
