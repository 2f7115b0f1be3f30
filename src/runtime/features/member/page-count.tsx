import { CountBadge } from "../../ui/count-badge.tsx";
import type { MemberPage } from "./member-page.ts";

function Counted({ useCount, className }: { useCount: () => number; className?: string }) {
  return <CountBadge count={useCount()} className={className} />;
}

export function PageCount({ page, className }: { page: MemberPage; className?: string }) {
  return page.useCount && <Counted key={page.name} useCount={page.useCount} className={className} />;
}
