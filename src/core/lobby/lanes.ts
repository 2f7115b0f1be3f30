import { listOf, textOf } from "../api/wire.ts";
import type { GameVendorsReply, VendorCard } from "../generated/api/games.ts";
import type { BrandConfig } from "../generated/brand.ts";

export interface Vendor {
  code: string;
  name: string;
  gameType: string;
  gameCount?: number;
  /** Set when the vendor has a lobby of its own to start. */
  nodeId?: string;
}

/** A category that has at least one vendor. */
export interface Lane {
  category: string;
  vendors: Vendor[];
}

function toVendor(card: VendorCard, gameType: string): Vendor {
  return {
    code: textOf(card.vassalage),
    name: textOf(card.displayName) || textOf(card.vassalage),
    gameType: textOf(card.gameType) || gameType,
    gameCount: card.gameCount ?? undefined,
    nodeId: textOf(card.nodeId) || undefined,
  };
}

/** E-sports and cockfight arrive inside sports; the brand's lists of vendors move them out. */
export function homeOf(brand: BrandConfig, lane: string, vendor: string): string {
  const split = Object.entries(brand.categories).find(
    ([, { gameType, vendors }]) => gameType === lane && vendors.includes(vendor),
  );
  return split?.[0] ?? lane;
}

export function toLanes(brand: BrandConfig, reply: Partial<GameVendorsReply> | undefined): Lane[] {
  // Seeded so that the brand's order stands, whatever the server's.
  const lanes = new Map<string, Vendor[]>(Object.keys(brand.categories).map((code) => [code, []]));
  for (const lane of listOf(reply?.data?.lanes)) {
    const title = textOf(lane.title).toUpperCase();
    for (const card of listOf(lane.cards)) {
      const vendor = toVendor(card, textOf(lane.gameCategory) || title);
      const category = homeOf(brand, title, vendor.code);
      if (!category || !vendor.code || brand.categories[category]?.enabled === false) continue;
      const vendors = lanes.get(category) ?? [];
      if (!vendors.some(({ code }) => code === vendor.code)) lanes.set(category, [...vendors, vendor]);
    }
  }
  return [...lanes].flatMap(([category, vendors]) => (vendors.length > 0 ? [{ category, vendors }] : []));
}

export function prizeMode(brand: BrandConfig, lanes: Lane[]): "LOTT" | "ELOTT" {
  const vendors = lanes.find(({ category }) => category === "LOTT")?.vendors ?? [];
  return vendors.some(({ code }) => brand.games.electronicLotteryVendors.includes(code)) ? "ELOTT" : "LOTT";
}
