import type { BrandSettings } from "../brand-settings.ts";
import { address, quote, type Place } from "../diagnostics/diagnostic.ts";
import { suggest } from "../diagnostics/suggest.ts";

interface Claim {
  brand: BrandSettings;
  code: "duplicate-merchant" | "duplicate-domain";
  name: string;
  place: Place;
}

function claimsOf(brand: BrandSettings): Claim[] {
  if (!brand.resolved) return [];
  const { config, settings } = brand.resolved;
  const claims = (["site", "agent"] as const).flatMap((role) =>
    config.domains[role].map((name, index): Claim => ({
      brand,
      code: "duplicate-domain",
      name,
      place: settings.placeOf(["domains", role, index]),
    })),
  );
  if (!config.merchantCode) return claims;
  return [
    ...claims,
    {
      brand,
      code: "duplicate-merchant",
      name: config.merchantCode,
      place: settings.placeOf(["merchantCode"]),
    },
  ];
}

/** Both brands fail, since either could be the one that takes the other's players. */
export function lintSharedNames(brands: BrandSettings[]): void {
  const holders = new Map<string, Claim[]>();
  for (const claim of brands.flatMap(claimsOf)) {
    const key = `${claim.code} ${claim.name.toLowerCase()}`;
    holders.set(key, [...(holders.get(key) ?? []), claim]);
    const owner =
      claim.code === "duplicate-domain" && brands.find(({ id }) => claim.name === `${id}.localhost`);
    if (owner && owner !== claim.brand)
      claim.brand.context.report(
        claim.code,
        claim.place,
        `${quote(claim.name)} is the local address of ${owner.id}.`,
      );
  }
  for (const claims of holders.values()) {
    for (const claim of claims) {
      const other = claims.find((own) => own !== claim);
      if (!other) continue;
      const what = claim.code === "duplicate-domain" ? "domain" : "merchant code";
      const message = `The ${what} ${quote(claim.name)} is also used by ${other.brand.id}, at ${address(other.place)}.`;
      claim.brand.context.report(claim.code, claim.place, message, { related: other.place });
    }
  }
}

/** A name that no selected brand knows is a typo, and would otherwise publish the wrong settings. */
export function lintEnvironment(brands: BrandSettings[], env: string): void {
  const known = new Set(brands.flatMap(({ resolved }) => resolved?.settings.environments ?? []));
  for (const { resolved, context, id } of brands) {
    if (!resolved || resolved.settings.environments.includes(env)) continue;
    const place = resolved.settings.placeOf([]);
    const message = `${id} has no environment ${quote(env)}`;
    if (known.has(env))
      context.report("missing-environment", place, `${message}, so its base settings are used.`);
    else context.report("unknown-environment", place, `${message}.`, { suggestion: suggest(env, known) });
  }
}
