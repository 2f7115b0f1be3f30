// Driven by the schemas, so a call that is added later is tried with no edit here.
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readAreas } from "../../scripts/generate/api-table.ts";
import { useApp } from "../support/app.ts";
import { game, hostedBrand } from "../support/hosted-brand.ts";
import { makeAgent, PASSWORD, PAYMENT_PASSWORD } from "../support/members.ts";
import { expectSoundLedger } from "../support/money.ts";

const TRIES = 25;
const app = useApp({
  demo: true,
  brands: [hostedBrand("one", { games: [game("Lucky Koi"), game("Draw", { gameType: "LOTT" })] })],
});
const areas = readAreas();
const definitions = Object.assign({}, ...areas.map((area) => area.definitions));

const ODD_TEXT = [
  "0",
  "1",
  "-1",
  "100",
  "1e309",
  "9".repeat(19),
  "2147483648",
  "০১৭০০০০০০০০",
  "\ud800",
  "'; --",
  "%",
  "\\",
  "__proto__",
  "constructor",
  " ",
  "0000-00-00",
  "9999-12-31",
  "2027-02-30",
  "PG",
  "lucky-koi",
  "main",
  "a@b.example",
  "http://[",
  "😀".repeat(30),
];

/** Mostly values that fit the schema, since those are the ones that reach a handler. */
function valuesOf(given) {
  const schema = given.$ref ? definitions[given.$ref.split("/").pop()] : given;
  if (schema.enum || "const" in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "integer") return fc.constantFrom(schema.minimum ?? -1, 1, schema.maximum ?? 2 ** 53);
  if (schema.type === "array") return fc.array(valuesOf(schema.items), { maxLength: 2 });
  if (!schema.properties) return fc.constantFrom(...ODD_TEXT);
  const known = { password: PASSWORD, paymentPassword: PAYMENT_PASSWORD };
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    if (name === "requestKey") return [name, fc.constant(0).map(() => randomUUID())];
    return [name, known[name] ? fc.constant(known[name]) : valuesOf(field)];
  });
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
}

test.each(areas.map(({ name, calls }) => [name, calls]))(
  "no odd request to the %s calls is a server error",
  async (_area, calls) => {
    const failed = [];
    for (const [name, call] of Object.entries(calls)) {
      const upline = await makeAgent(app, "one");
      const { auth } = await makeAgent(app, "one", { upline: upline.id });
      const requests = fc.sample(valuesOf(call.request), {
        seed: 7,
        numRuns: Object.keys(call.request.properties ?? {}).length ? TRIES : 1,
      });
      for (const request of requests) {
        // A query cannot carry half of a surrogate pair.
        const sent =
          call.method === "GET" || call.method === "DELETE"
            ? JSON.parse(JSON.stringify(request).replaceAll("\\ud800", "?"))
            : { ...request };
        const { statusCode } = await app.send("one", call, sent, auth);
        if (statusCode === 500)
          failed.push(`${name} ${JSON.stringify(request)}: ${app.logged.at(-1)?.slice(0, 200)}`);
      }
    }
    expect(failed).toEqual([]);
    await expectSoundLedger(app);
  },
);
