import type { BrandConfig } from "../../core/generated/brand.ts";
import type { Assets } from "../assets/read-assets.ts";
import type { Report } from "../diagnostics/diagnostic.ts";
import type { Settings } from "../load/settings.ts";

export interface LintContext {
  config: BrandConfig;
  /** The file under scrutiny: the brand's, or its platform's. */
  settings: Settings;
  assets: Assets;
  report: Report;
  production: boolean;
}
