// Other backends leave fields out or send null, whatever the types say. These read a reply without trusting it.

export function listOf<T>(value: readonly (T | null | undefined)[] | null | undefined): T[] {
  return Array.isArray(value) ? (value as (T | null | undefined)[]).filter((item) => item != null) : [];
}

export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function flagOf(value: unknown): boolean {
  return value === true || value === 1 || value === "1";
}

/** Milliseconds since the epoch, from a number or a date in text. */
export function timeOf(value: unknown): number | undefined {
  const text = textOf(value);
  const time = /^\d+$/.test(text) ? Number(text) : Date.parse(text);
  return Number.isNaN(new Date(time).getTime()) ? undefined : time;
}
