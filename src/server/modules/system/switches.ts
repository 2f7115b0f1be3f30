import { eq } from "drizzle-orm";
import { type Feature, type Features, moduleOf } from "../../../core/features.ts";
import type { WhitelabelModule } from "../../../core/generated/api/system.ts";
import type { Visitor } from "../../http/visitor.ts";
import type { BrandContext } from "../../module.ts";
import { perRevision } from "../brands/revision.ts";
import { deliverable } from "../delivery/channels.ts";
import { maintenance, switchedOff } from "./tables.ts";

export interface Switches {
  /** What the brand allows, less what `admin` has switched off and what cannot be delivered. */
  features: Features;
  maintenance?: typeof maintenance.$inferSelect;
}

export const switchesOf = perRevision(async (context): Promise<Switches> => {
  const { db, brand } = context;
  const [closed] = await db.select().from(maintenance).where(eq(maintenance.brand, brand.key));
  const off = (await db.select().from(switchedOff).where(eq(switchedOff.brand, brand.key))).map(
    (row) => row.feature,
  );
  const features = { ...brand.config.features };
  for (const feature of Object.keys(features) as Feature[]) features[feature] &&= !off.includes(feature);
  return { features: deliverable(context, features), maintenance: closed };
});

export function whitelabelTree(features: Features): WhitelabelModule {
  const childrenNodes = (Object.keys(features) as Feature[]).map((feature): WhitelabelModule => ({
    modId: moduleOf(feature),
    enabled: features[feature] ? "1" : "0",
    childrenNodes: [],
  }));
  return { modId: "ROOT", enabled: "1", childrenNodes };
}

/** A demo runs on machines that no file can place, so only there may an unknown country enter. */
export function regionBlocked({ brand, demo }: BrandContext, { country }: Visitor): boolean {
  const allowed = brand.config.compliance.allowedCountries;
  if (!allowed) return false;
  return country === null ? !demo : !allowed.includes(country);
}
