import { useMemo } from "react";
import type { RegisterFields } from "../../../core/generated/api/system.ts";
import type { Validator } from "../../../core/generated/brand.ts";
import { flagOf } from "../../../core/api/wire.ts";
import { toLatinDigits } from "../../../core/validators/digits.ts";
import { registerSettings, type FieldName } from "../../../core/validators/register-settings.ts";
import { validate } from "../../../core/validators/validate.ts";
import { useT } from "../i18n/language.tsx";
import { useLobby } from "../lobby/lobby.tsx";
import { useBrand } from "../site.ts";
import { mobileMessage, ruleMessage } from "./rule-message.ts";

/** True, or the message to show under the field. */
export type Check = (typed: string) => true | string;

/** A code or a captcha as the server expects it, in whatever digits it was typed. */
export const plainCode = (typed: string) => toLatinDigits(typed).replace(/\s/g, "");

/** The account fields' rules: the server's, field by field, and else the brand's. Needs the `forms` messages. */
export function useRules(served?: RegisterFields) {
  const t = useT();
  const brand = useBrand();
  const { register } = useLobby();

  return useMemo(() => {
    const own = registerSettings(brand);
    const validators: Partial<Record<string, Validator>> = brand.validators;
    const setting = (field: FieldName) => served?.[field] ?? register[field] ?? own[field];

    function message(field: FieldName): string {
      const rule = setting(field);
      // The brand's words describe the brand's rule, and would mislead about any other.
      const same = (["acceptedPattern", "minLength", "maxLength"] as const).every(
        (key) => rule[key] === own[field][key],
      );
      const worded = same ? t.text(validators[field]?.message) : undefined;
      return worded ?? (field === "mobileNum" ? mobileMessage(t, rule) : ruleMessage(t, rule));
    }

    function passes(field: FieldName, typed: string): boolean {
      if (field !== "mobileNum") return validate(field, setting(field), typed).ok;
      const number = toLatinDigits(typed).replace(/[\s().-]/g, "");
      // Only the server knows where a dialling code ends.
      if (/^(\+|00)\d{7,15}$/.test(number)) return true;
      const bare = number.replace(new RegExp(`^(${brand.accounts.defaultDiallingCode})?0*`), "");
      return [number, bare, `0${bare}`].some((each) => validate(field, setting(field), each).ok);
    }

    const required: Check = (typed) => typed.trim() !== "" || t("field_required");
    const optional =
      (field: FieldName): Check =>
      (typed) =>
        typed.trim() === "" || passes(field, typed) || message(field);
    const valid =
      (field: FieldName): Check =>
      (typed) =>
        typed.trim() === "" ? t("field_required") : optional(field)(typed);

    return {
      /** Anything but nothing. */
      required,
      /** Filled in, and by the field's rule. */
      valid,
      /** Empty, or by the field's rule. */
      optional,
      message,
      enabled: (field: FieldName) => flagOf(setting(field).enabled),
      demanded: (field: FieldName) => flagOf(setting(field).required),
      /** A password that someone is choosing. */
      newPassword: ((typed) =>
        brand.accounts.weakPasswords.some((weak) => weak.toLowerCase() === typed.toLowerCase())
          ? t("error_password_weak")
          : valid("password")(typed)) satisfies Check,
      /** What to send for what was typed. */
      clean(field: FieldName, typed: string): string {
        const verdict = validate(field, setting(field), typed);
        return verdict.ok ? verdict.value : typed.trim();
      },
    };
  }, [brand, register, served, t]);
}

export type Rules = ReturnType<typeof useRules>;
