import { expect, test } from "vitest";
import { catalogue } from "./catalogue.ts";

const entries = (language) => Object.values(catalogue[language]).flatMap(Object.entries);
const placeholders = (text) => [...new Set(text.match(/\{\{\w+\}\}/g))].sort();

test("no key is in two bundles, so a brand's wording names one message", () => {
  const keys = entries("EN").map(([key]) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("every message has a Bengali twin with the same placeholders", () => {
  const bengali = Object.fromEntries(entries("BN"));
  expect(Object.keys(bengali).sort()).toEqual(
    entries("EN")
      .map(([key]) => key)
      .sort(),
  );
  for (const [key, english] of entries("EN")) {
    expect(placeholders(bengali[key]), key).toEqual(placeholders(english));
    // A name such as WhatsApp stays as it is; a sentence may not.
    if (/[a-z]+ [a-z]+/.test(english.replace(/\{\{\w+\}\}/g, "")))
      expect(bengali[key], key).toMatch(/\p{Script=Bengali}/u);
  }
});
