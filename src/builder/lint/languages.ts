import { quote } from "../diagnostics/diagnostic.ts";
import type { LintContext } from "./context.ts";

const BUILT_IN = ["EN", "BN"];

function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

export function lintLanguages({ config, settings, report }: LintContext): void {
  const { supported, custom, default: first } = config.languages;
  const at = (...path: (string | number)[]) => settings.placeOf(["languages", ...path]);

  if (!supported.includes(first) && settings.isSet(["languages", "default"]))
    report(
      "unknown-language",
      at("default"),
      `The default language, ${first}, is not in languages.supported.`,
    );
  for (const [index, code] of supported.entries()) {
    if (BUILT_IN.includes(code) || custom[code]) continue;
    report(
      "unknown-language",
      at("supported", index),
      `${code} is not built in. Describe it in languages.custom, with a locale and a label.`,
    );
  }
  for (const [code, { locale }] of Object.entries(custom)) {
    if (!isLocale(locale)) {
      const dashed = locale.replaceAll("_", "-");
      const message = `${quote(locale)} is not a BCP 47 tag, such as th-TH.`;
      report("invalid-value", at("custom", code, "locale"), message, {
        suggestion: isLocale(dashed) ? dashed : undefined,
      });
    }
  }
}
