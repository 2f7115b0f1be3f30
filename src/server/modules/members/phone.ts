import { parsePhoneNumberFromString, type PhoneNumber } from "libphonenumber-js";
import metadata from "libphonenumber-js/metadata.min.json";
import type { BrandConfig } from "../../../core/generated/brand.ts";
import { toLatinDigits } from "../../../core/validators/digits.ts";
import { registerSettings } from "../../../core/validators/register-settings.ts";
import { validate } from "../../../core/validators/validate.ts";
import { ApiError } from "../../errors.ts";

export interface TypedPhone {
  mobileNum?: string;
  countryDialingCode?: string;
}

const COUNTRIES: Partial<Record<string, string[]>> = metadata.country_calling_codes;
const digitsOf = (text: string) => toLatinDigits(text).replace(/\D/g, "");

/** However a number is typed, this gives one `number`: its E.164 form. */
export function parsePhone(
  config: BrandConfig,
  { mobileNum = "", countryDialingCode = "" }: TypedPhone,
): PhoneNumber | undefined {
  const typed = toLatinDigits(mobileNum.normalize("NFKC")).replace(/[\s\p{Cf}\p{Pd}().]/gu, "");
  const defaultCallingCode =
    digitsOf(countryDialingCode).replace(/^0+/, "") || config.accounts.defaultDiallingCode;
  if (!/^\+?\d+$/.test(typed) || !COUNTRIES[defaultCallingCode]) return undefined;
  const phone = parsePhoneNumberFromString(typed.replace(/^00/, "+"), { defaultCallingCode });
  return phone?.isValid() ? phone : undefined;
}

/** The default comes first. */
export function diallingCodes({ accounts }: BrandConfig): string[] {
  return [...new Set([accounts.defaultDiallingCode, ...(accounts.diallingCodes ?? Object.keys(COUNTRIES))])];
}

/** The main one, where several share the code. */
export const countryOf = (diallingCode: string) => COUNTRIES[diallingCode]?.[0];

/** A number that the brand accepts. */
export function readPhone(config: BrandConfig, typed: TypedPhone): PhoneNumber {
  const field = "mobileNum";
  if (!typed.mobileNum?.trim())
    throw new ApiError("INVALID_FIELD", "mobileNum is required.", { field, reason: "required" });
  const phone = parsePhone(config, typed);
  if (!phone) throw new ApiError("MOBILE_INVALID", "mobileNum is not a number of its country.", { field });
  if (!diallingCodes(config).includes(phone.countryCallingCode))
    throw new ApiError("COUNTRY_NOT_OFFERED", `Numbers with +${phone.countryCallingCode} are not accepted.`, {
      field,
    });

  // A brand's rule may have been written with the leading zero or without it.
  const rule = registerSettings(config).mobileNum;
  const spellings = [typed.mobileNum, phone.nationalNumber, digitsOf(phone.formatNational())];
  if (!spellings.some((spelling) => validate(field, rule, spelling).ok))
    throw new ApiError("MOBILE_INVALID", "mobileNum does not fit the brand's rule.", { field });
  return phone;
}

export function splitPhone(number: string | null): Required<TypedPhone> {
  const phone = parsePhoneNumberFromString(number ?? "");
  return { mobileNum: phone?.nationalNumber ?? "", countryDialingCode: phone?.countryCallingCode ?? "" };
}

/** Enough of a number or an address for its owner to know it. */
export function maskContact(contact: string): string {
  const at = contact.lastIndexOf("@");
  return at < 0
    ? `${contact.slice(0, 4)}•••••${contact.slice(-3)}`
    : `${[...contact][0]}•••${contact.slice(at)}`;
}
