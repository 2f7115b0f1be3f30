import * as api from "../../../core/generated/api/session.ts";
import { describeLanguage } from "../../../core/languages.ts";
import { modulusOf } from "../../http/envelope.ts";
import { handle, type ServerModule } from "../../module.ts";
import { envelopeKey } from "../keys/index.ts";
import { countryOf, diallingCodes } from "../members/phone.ts";
import { accountNouns } from "./admin.ts";
import { captcha } from "./captcha.ts";
import { pruneCodes } from "./codes.ts";
import { contactCalls } from "./contacts.ts";
import { humanChallenge } from "./human-check.ts";
import { loginCalls } from "./login.ts";
import { changePassword } from "./password-change.ts";
import { paymentPasswordCalls } from "./payment-password.ts";
import { profileCalls } from "./profile.ts";
import { recoveryCalls } from "./recovery.ts";
import { registerCalls } from "./register.ts";
import { migrations } from "./tables.ts";

const countries = handle(api.countries, (_request, { brand, language }) => {
  const { locale } = describeLanguage(brand.config, language);
  const names = new Intl.DisplayNames(locale, { type: "region" });
  const all = diallingCodes(brand.config).map((countryDialingCode) => {
    const countryCode = countryOf(countryDialingCode) ?? "ZZ";
    return { countryCode, countryDialingCode, countryName: names.of(countryCode) ?? countryCode };
  });
  const { compare } = new Intl.Collator(locale);
  return {
    list: [...all.slice(0, 1), ...all.slice(1).sort((a, b) => compare(a.countryName, b.countryName))],
  };
});

export const accountsModule: ServerModule = {
  migrations,
  calls: [
    handle(api.rsaKey, async (_request, context) => modulusOf(await envelopeKey(context))),
    countries,
    captcha,
    humanChallenge,
    changePassword,
    ...loginCalls,
    ...registerCalls,
    ...recoveryCalls,
    ...profileCalls,
    ...contactCalls,
    ...paymentPasswordCalls,
  ],
  admin: accountNouns,
  jobs: [pruneCodes],
};
