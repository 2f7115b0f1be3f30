import { MemberCentre } from "../features/member/member-centre.tsx";
import { useMemberPages, WALLET } from "./member-pages.ts";

export function MemberArea() {
  return <MemberCentre pages={useMemberPages()} wallet={WALLET.Card && <WALLET.Card />} />;
}
