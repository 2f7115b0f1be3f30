import { settingsTypes } from "./settings-types.ts";

export async function platformFiles(): Promise<Record<string, string>> {
  const loadingKeys = ["$schema", "extends", "environments"];
  return {
    "src/core/generated/platform.ts": await settingsTypes(
      "schemas/platform.schema.json",
      "PlatformConfig",
      loadingKeys,
    ),
  };
}
