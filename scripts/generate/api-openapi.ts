import { readFileSync } from "node:fs";
import { usesQuery } from "../../src/core/api/endpoint.ts";
import { ERROR_STATUS } from "../../src/core/api/errors.ts";
import { type Area, type Call, mapRefs, typeName } from "./api-table.ts";

const json = (schema: object) => ({ "application/json": { schema } });

function input({ method, request, form }: Call) {
  const headers = ["Merchant", "Language"].map((name) => ({ $ref: `#/components/parameters/${name}` }));
  if (!usesQuery(method)) {
    const content = form ? { "application/x-www-form-urlencoded": { schema: request } } : json(request);
    return { parameters: headers, requestBody: { required: true, content } };
  }
  const required = Array.isArray(request.required) ? request.required : [];
  const query = Object.entries(request.properties ?? {}).map(([name, { description, ...schema }]) => ({
    name,
    in: "query",
    description,
    required: required.includes(name),
    schema,
  }));
  return { parameters: [...headers, ...query] };
}

function security({ access }: Call) {
  if (access === "public") return [];
  return access === "optional" ? [{}, { token: [] }] : [{ token: [] }];
}

function operation(name: string, call: Call, area: string) {
  const wrapped = {
    type: "object",
    required: ["success", "value"],
    properties: { success: { const: true }, value: call.reply, message: { type: "string" } },
  };
  return {
    operationId: name,
    summary: call.summary,
    tags: [area],
    "x-access": call.access,
    "x-feature": call.feature,
    "x-extension": call.extension,
    "x-encrypted": call.encrypted,
    "x-exempt": call.exempt,
    security: security(call),
    ...input(call),
    responses: {
      200: {
        description: "Done.",
        content: call.csv
          ? { "text/csv": { schema: call.reply } }
          : json(call.unwrapped ? call.reply : wrapped),
      },
      default: { $ref: "#/components/responses/Error" },
    },
  };
}

const header = (name: string, description: string) => ({
  name,
  in: "header",
  description,
  schema: { type: "string" },
});

const errorReply = {
  description: "Refused or failed.",
  content: json({
    type: "object",
    required: ["success", "errorCode", "message"],
    properties: {
      success: { const: false },
      errorCode: { enum: Object.keys(ERROR_STATUS) },
      message: { type: "string" },
      value: {
        type: "object",
        description: "Detail: field, reason, captcha, retryAfterSeconds, or a ticket.",
      },
    },
  }),
};

export function openApi(sources: Area[]): object {
  const areas = mapRefs(sources, (definition) => ({ $ref: `#/components/schemas/${typeName(definition)}` }));
  const paths: Record<string, Record<string, object>> = {};
  for (const area of areas) {
    for (const [name, call] of Object.entries(area.calls))
      (paths[call.path] ??= {})[call.method.toLowerCase()] = operation(name, call, area.name);
  }
  const definitions = areas.flatMap((area) => Object.entries(area.definitions));
  const { version } = JSON.parse(readFileSync("package.json", "utf8")) as { version: string };
  return {
    openapi: "3.1.0",
    info: {
      title: "Lobbysmith platform API",
      version,
      description: "Generated from schemas/api by `npm run generate`.",
    },
    tags: areas.map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      schemas: Object.fromEntries(definitions.map(([name, schema]) => [typeName(name), schema])),
      parameters: {
        Merchant: header(
          "Merchant",
          "The brand's merchant code. It may be left out on one of the brand's own hosts.",
        ),
        Language: header("Language", "A language code, such as EN or BN."),
      },
      responses: { Error: errorReply },
      securitySchemes: {
        token: { type: "apiKey", in: "header", name: "Authorization", description: "The bare token." },
      },
    },
  };
}
