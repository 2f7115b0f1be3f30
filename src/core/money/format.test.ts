import { expect, test } from "vitest";
import { formatAmount, formatMoney } from "./format.ts";

test.each([
  ["1234567.5", 2, "en", "1,234,567.50"],
  ["0.99999", 2, "en", "0.99"],
  ["-0.001", 2, "en", "0.00"],
  ["-12.3", 0, "en", "-12"],
  ["92233720368547.75807", 5, "en", "92,233,720,368,547.75807"],
  [0.1 + 0.2, 2, "en", "0.30"],
  ["1234567.5", 2, "bn", "১২,৩৪,৫৬৭.৫০"],
  ["soon", 2, "en", "—"],
])("%s to %i places in %s is %s", (amount, decimals, locale, shown) => {
  expect(formatAmount(amount, decimals, locale)).toBe(shown);
});

test("the sign goes before the symbol, and a symbol of letters gets a space", () => {
  expect(formatMoney("-5", { code: "BDT", decimals: 2 }, "en")).toBe("-৳5.00");
  expect(formatMoney("5", { code: "USD", decimals: 2 }, "en")).toBe("$5.00");
  expect(formatMoney("5", { code: "BDT", symbol: "Tk", decimals: 0 }, "en")).toBe("Tk\u00a05");
});
