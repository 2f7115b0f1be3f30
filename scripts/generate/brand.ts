import { readSchema, settingsTypes } from "./settings-types.ts";

const source = "schemas/brand.schema.json";

/** A layer or an environment is a brand with nothing required. */
function layerSchema(): string {
  const properties = Object.entries(readSchema(source).properties ?? {}).map(
    ([key, { description }]) => [key, { description, $ref: `brand.schema.json#/properties/${key}` }] as const,
  );
  return JSON.stringify({
    $schema: "http://json-schema.org/draft-07/schema#",
    $comment: `Generated from ${source} by \`npm run generate\`.`,
    title: "Lobbysmith layer",
    description: "Part of a brand: a file that brands extend, or an entry of `environments`.",
    type: ["object", "null"],
    additionalProperties: false,
    properties: Object.fromEntries(properties),
  });
}

export async function brandFiles(): Promise<Record<string, string>> {
  const loadingKeys = ["$schema", "extends", "platform", "environments"];
  return {
    "schemas/layer.schema.json": layerSchema(),
    "src/core/generated/brand.ts": await settingsTypes(source, "BrandConfig", loadingKeys),
  };
}
