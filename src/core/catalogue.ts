/** The provider that the server supplies itself, under --demo. */
export const DEMO_PROVIDER = "demo";

/** One row of a catalogue file, as the reader returns it. */
export interface CatalogueGame {
  provider: string;
  vendor: string;
  gameType: string;
  gameCode: string;
  name: string;
  /** By language, from columns such as `name_BN`. */
  names: Record<string, string>;
  vendorName?: string;
  /** gameClassify codes: a slot sub-category, or the mark of a category such as SPB. */
  classify: string[];
  iconUrl?: string;
  hot: boolean;
  maintenance: boolean;
  /** `vendor` is a tile that opens the vendor's list; `lobby` starts the vendor's own lobby, as a sportsbook does. */
  kind: "game" | "vendor" | "lobby";
}

export interface Catalogue {
  /** Of the games, not of the file's bytes, so that brands with the same games share one stored copy. */
  hash: string;
  games: CatalogueGame[];
}
