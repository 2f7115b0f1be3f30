import { toLatinDigits } from "./digits.ts";
import { compilePattern } from "./pattern.ts";

/** Every part is optional, because another backend's settings may leave any out. */
export interface FieldRule {
  acceptedPattern?: string | null;
  minLength?: number | null;
  maxLength?: number | null;
}

export type Verdict = { ok: true; value: string } | { ok: false; reason: "length" | "pattern" };

const NUMERIC_FIELDS = ["mobileNum", "whatsapp", "qqNum", "idNumber", "paymentPassword"];

/** The spellings to try, in order. A password is never changed; a name keeps its own digits if it may. */
function spellings(field: string, input: string): string[] {
  if (field === "password") return [input];
  const typed = input.trim().normalize("NFC");
  return NUMERIC_FIELDS.includes(field) ? [toLatinDigits(typed)] : [typed, toLatinDigits(typed)];
}

function matcher(pattern: string | null | undefined): RegExp {
  try {
    return compilePattern(pattern || "*");
  } catch {
    // Only another backend can send a pattern that JavaScript cannot read, and it judges the value itself.
    return compilePattern("*");
  }
}

/** Judges what was typed into a field. Send and store the verdict's `value`. Lengths count code points. */
export function validate(field: string, rule: FieldRule, input: string): Verdict {
  const candidates = spellings(field, input);
  // Length comes first: it bounds the work that a pattern can be made to do.
  const length = [...(candidates[0] ?? "")].length;
  if (length < (rule.minLength ?? 0) || length > (rule.maxLength || 1000))
    return { ok: false, reason: "length" };
  const pattern = matcher(rule.acceptedPattern);
  const value = candidates.find((candidate) => pattern.test(candidate));
  return value === undefined ? { ok: false, reason: "pattern" } : { ok: true, value };
}
