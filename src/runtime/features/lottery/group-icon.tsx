import { CalendarDays, CarFront, Clover, Grid3x3, type LucideIcon, Ticket, Timer } from "lucide-react";

const ICONS: Partial<Record<string, LucideIcon>> = {
  "11X5": Grid3x3,
  LF: CalendarDays,
  LHC: Clover,
  PK10: CarFront,
  SSC: Timer,
};

export function GroupIcon({ group }: { group: string }) {
  const Icon = ICONS[group] ?? Ticket;
  return <Icon size={18} />;
}
