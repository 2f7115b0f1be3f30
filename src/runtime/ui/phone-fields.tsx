import { ChevronDown } from "lucide-react";
import { useWatch, type UseFormReturn } from "react-hook-form";
import { listOf, textOf } from "../../core/api/wire.ts";
import { countries } from "../../core/generated/api/session.ts";
import { STALE, useCall } from "../lib/api/use-call.ts";
import { bind } from "../lib/forms/bind.ts";
import { useRules, type Check } from "../lib/forms/use-rules.ts";
import { useT } from "../lib/i18n/language.tsx";
import type { PhoneValues, SmsCode } from "../lib/verification/use-sms-code.ts";
import { CodeField } from "./code-field.tsx";
import { TextField } from "./field.tsx";
import styles from "./verification.module.css";

type PhoneForm = UseFormReturn<PhoneValues>;

function DiallingCode({ form }: { form: PhoneForm }) {
  const t = useT();
  const code = useWatch({ control: form.control, name: "countryDialingCode" });
  const offered = listOf(useCall(countries, {}, { staleTime: STALE.visit }).data?.list);
  return (
    <span className={styles.phone}>
      +{code}
      {offered.length > 1 && (
        <>
          <ChevronDown size={14} />
          <select
            aria-label={t("field_countryDialingCode")}
            value={code}
            onChange={({ target }) => form.setValue("countryDialingCode", target.value)}
          >
            {offered.map(({ countryCode, countryName, countryDialingCode }) => {
              const digits = textOf(countryDialingCode).replace("+", "");
              return (
                <option key={countryCode + digits} value={digits}>
                  {countryName} (+{digits})
                </option>
              );
            })}
          </select>
        </>
      )}
    </span>
  );
}

export function PhoneField({ form, label, check }: { form: PhoneForm; label?: string; check?: Check }) {
  const t = useT();
  const rules = useRules();
  return (
    <TextField
      label={label ?? t("field_mobileNum")}
      type="tel"
      autoComplete="tel-national"
      before={<DiallingCode form={form} />}
      {...bind(form, "mobileNum", check ?? rules.valid("mobileNum"))}
    />
  );
}

/** A code is sent only to a number that passes its rule. */
export function SmsCodeField({ form, sms }: { form: PhoneForm; sms: SmsCode }) {
  const rules = useRules();
  const send = async () =>
    (await form.trigger("mobileNum", { shouldFocus: true })) ? sms.send(form.getValues()) : undefined;
  return <CodeField onSend={send} {...bind(form, "verificationCode", rules.required)} />;
}
