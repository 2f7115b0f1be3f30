// Days are calendar dates such as 2027-01-31. The caller works out today's in the brand's time zone.

export interface DayRange {
  from: string;
  to: string;
}

export const PRESETS = ["today", "yesterday", "last7", "last30", "thisMonth", "lastMonth"] as const;
export type Preset = (typeof PRESETS)[number];

export const LONGEST_RANGE_DAYS = 366;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return /^[2-9]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function presetRange(preset: Preset, today: string): DayRange {
  const monthStart = (day: string) => `${day.slice(0, 8)}01`;
  const yesterday = addDays(today, -1);
  const lastMonthEnd = addDays(monthStart(today), -1);
  return {
    today: { from: today, to: today },
    yesterday: { from: yesterday, to: yesterday },
    last7: { from: addDays(today, -6), to: today },
    last30: { from: addDays(today, -29), to: today },
    thisMonth: { from: monthStart(today), to: today },
    lastMonth: { from: monthStart(lastMonthEnd), to: lastMonthEnd },
  }[preset];
}

export function rangeProblem({ from, to }: DayRange): "reversed" | "long" | undefined {
  if (from > to) return "reversed";
  return addDays(from, LONGEST_RANGE_DAYS) <= to ? "long" : undefined;
}
