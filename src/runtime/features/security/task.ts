import type { MemberProfile } from "../../../core/generated/api/member.ts";

/** What each of the security centre's dialogs is given. */
export interface TaskProps {
  profile: MemberProfile;
  /** Fetches the profile again, says so and closes the dialog. */
  onSaved: () => Promise<void>;
  onClose: () => void;
}
