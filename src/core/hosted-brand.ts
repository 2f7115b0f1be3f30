import type { Catalogue } from "./catalogue.ts";
import type { BrandConfig } from "./generated/brand.ts";
import type { PlatformConfig } from "./generated/platform.ts";
import type { Messages } from "./site.ts";

/** A loaded and built brand, as the CLI hands it to the server. */
export interface HostedBrand {
  id: string;
  config: BrandConfig;
  platform: PlatformConfig;
  catalogue?: Catalogue;
  /** The folder that holds its index.html. */
  siteDir: string;
  /** What the server sends by SMS and mail, by language. */
  outbound: Record<string, Messages>;
}
