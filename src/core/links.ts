export type SafeLink = { kind: "internal"; href: string } | { kind: "external"; href: string };

/** A link that is safe to follow, or nothing. Browsers skip control characters and read `\` as `/`, so both are refused. */
export function safeLink(value: string | null | undefined): SafeLink | undefined {
  const href = value?.trim();
  if (!href || /[\p{Cc}\\]/u.test(href)) return undefined;
  if (/^(\/(?!\/)|#)/.test(href)) return { kind: "internal", href };
  if (/^(https?:\/\/[^\s/?#]|mailto:\S|tel:\S)/i.test(href)) return { kind: "external", href };
  return undefined;
}
