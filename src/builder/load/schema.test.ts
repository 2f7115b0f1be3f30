import fc from "fast-check";
import { expect, test } from "vitest";
import { project } from "../../../tests/cli/support.ts";
import { readSchema } from "./schema.ts";

const follow = (schema) => {
  const [file, pointer] = schema.$ref?.split("#") ?? [];
  return pointer?.startsWith("/definitions/") ? readSchema(file).definitions[pointer.split("/")[2]] : schema;
};

function keysOf(schema, path = []) {
  const own = follow(schema);
  const below = [own.additionalProperties, own.items, own.else].filter((inner) => typeof inner === "object");
  return [
    ...Object.entries(own.properties ?? {}).flatMap(([key, property]) => [
      {
        path: [...path, key],
        property,
        parent: own,
        required: own.required?.includes(key),
        inList: path.includes("[]"),
      },
      ...keysOf(property, [...path, key]),
    ]),
    ...below.flatMap((inner) =>
      keysOf(inner, inner === own.else ? path : [...path, inner === own.items ? "[]" : "*"]),
    ),
  ];
}

const keys = ["brand", "platform"].flatMap((name) => keysOf(readSchema(`${name}.schema.json`), [name]));
const namesOf = (faulty) => faulty.map(({ path }) => path.join("."));

test("every key has a description", () => {
  expect(keys.length).toBeGreaterThan(300);
  expect(
    namesOf(keys.filter(({ property }) => !(property.description ?? follow(property).description))),
  ).toEqual([]);
});

test("every key accepts null", () => {
  const acceptsNull = (schema) => schema.enum?.includes(null) ?? [schema.type].flat().includes("null");
  // A list is replaced whole, so a required key of one of its entries has no default to return to.
  expect(
    namesOf(
      keys.filter(
        ({ property, required, inList }) => !(required && inList) && !acceptsNull(follow(property)),
      ),
    ),
  ).toEqual([]);
});

test("every optional key has a default, or says what happens without it", () => {
  const silent = keys.filter(
    ({ path, property, required }) =>
      !required &&
      path[1] !== "$schema" &&
      !("default" in property) &&
      !/by default/i.test(property.description),
  );
  expect(namesOf(silent)).toEqual([]);
});

test("no value at any key makes the loader throw", async () => {
  const own = project();
  const paths = keys.filter(({ path }) => path[0] === "brand").map(({ path }) => path.slice(1));
  const nest = (path, value) =>
    path.reduceRight((inner, key) => (key === "[]" ? [inner] : { [key === "*" ? "TH" : key]: inner }), value);
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("", "/", ".", "\u0000", "EN", {}, [], [null], { EN: null }, { EN: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths), odd, async (path, value) => {
      own.write({ "brands/acme/brand.json": { name: "A", merchantCode: "a", ...nest(path, value) } });
      const { brand, records } = await own.load();
      expect(brand === undefined).toBe(records.some(({ severity }) => severity === "error"));
    }),
    { seed: 1, numRuns: 400 },
  );
});
