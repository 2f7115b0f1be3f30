import { wallClock } from "./wall-clock.ts";

export interface MatchDate {
  day: "today" | "tomorrow" | "later";
  /** DD-MMM */
  date: string;
  /** HH:mm */
  time: string;
}

const DAY = 86_400_000;

/** When a match starts, by the calendar of the brand's time zone. */
export function matchDate(start: number, now: number, timeZone: string, locale: string): MatchDate {
  const clock = wallClock(start, timeZone);
  // Calendar days are compared as UTC dates, where every day has 24 hours.
  const date = Date.parse(clock.slice(0, 10));
  const ahead = (date - Date.parse(wallClock(now, timeZone).slice(0, 10))) / DAY;
  const month = new Intl.DateTimeFormat(locale, { month: "short", timeZone: "UTC" }).format(date);
  return {
    day: (["today", "tomorrow"] as const)[ahead] ?? "later",
    date: `${clock.slice(8, 10)}-${month}`,
    time: clock.slice(11),
  };
}
