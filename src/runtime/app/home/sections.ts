import type { Feature, Features } from "../../../core/features.ts";
import type { BrandConfig, HomeSectionOptions, HomeSectionType } from "../../../core/generated/brand.ts";

const FEATURES: Partial<Record<HomeSectionType, Feature>> = {
  notices: "announcements",
  jackpot: "jackpot",
  hotMatches: "hotMatches",
  winners: "winners",
};

/** The brand's sections in its order, less those whose feature is off. */
export function homeSections(
  brand: BrandConfig,
  features: Features,
): (HomeSectionOptions & { position: number })[] {
  return brand.home.sections
    .map((section, position) => ({
      position,
      ...(typeof section === "string" ? { type: section } : section),
    }))
    .filter(({ type }) => {
      const feature = FEATURES[type];
      return !feature || features[feature];
    });
}
