import type { BrandConfig, RegistrationField, Validator } from "../generated/brand.ts";
import { CUSTOM_PATTERN_ID, PRESETS } from "./presets.ts";

export interface FieldSetting {
  enabled: boolean;
  required: boolean;
  acceptedPattern: string;
  minLength: number;
  maxLength: number;
  patternId: string;
}

export type FieldName = keyof BrandConfig["validators"] | keyof BrandConfig["registration"]["fields"];

const ALWAYS_ASKED = ["username", "password"];
const REQUIRED_WHEN_SHOWN = [...ALWAYS_ASKED, "paymentPassword", "captcha"];
const ANYTHING: Validator = { preset: "length", minLength: 1, maxLength: 100 };

/** The brand's form and rules, as the register settings call gives them. */
export function registerSettings(brand: BrandConfig): Record<FieldName, FieldSetting> {
  const validators: Partial<Record<string, Validator>> = brand.validators;
  const fields: Partial<Record<string, RegistrationField>> = brand.registration.fields;
  const entries = Object.keys({ ...validators, ...fields }).map((name): [string, FieldSetting] => {
    const { preset = "length", acceptedPattern, minLength, maxLength } = validators[name] ?? ANYTHING;
    const enabled = ALWAYS_ASKED.includes(name) || fields[name]?.enabled === true;
    const setting = {
      enabled,
      required: enabled && (REQUIRED_WHEN_SHOWN.includes(name) || fields[name]?.required === true),
      acceptedPattern: acceptedPattern ?? PRESETS[preset].pattern,
      minLength,
      maxLength,
      patternId: acceptedPattern ? CUSTOM_PATTERN_ID : PRESETS[preset].patternId,
    };
    return [name, setting];
  });
  return Object.fromEntries(entries) as Record<FieldName, FieldSetting>;
}
