import { expect, test } from "vitest";
import { hostedBrand } from "../../tests/support/hosted-brand.ts";
import { safeLink } from "./links.ts";
import { matchRoute, samePage } from "./routes.ts";

const brand = hostedBrand("a", { categories: { FISH: { enabled: false }, RNG: { path: "/slots" } } }).config;

test.each([
  ["/index.html", { name: "home" }],
  ["/vnlottery", { name: "vnLottery" }],
  ["/lottert", { name: "lottery" }],
  ["/member/withdraw/", { name: "member" }],
  ["/slots", { code: "RNG" }],
  ["/games/keno", { code: "KENO" }],
])("%s is a page", (path, match) => expect(matchRoute(brand, path)).toMatchObject(match));

test.each(["/rng", "/fish", "/games/FISH", "/member/a/b", "/constructor", "/homes"])("%s is not", (path) =>
  expect(matchRoute(brand, path)).toBeUndefined(),
);

test("a link is current under an alias, and a centre's on any of its pages", () => {
  expect(samePage(brand, "/", "/home")).toBe(true);
  expect(samePage(brand, "/member", "/member/withdraw")).toBe(true);
  expect(samePage(brand, "/member/referral", "/member/withdraw")).toBe(false);
  expect(samePage(brand, "/nowhere", "/elsewhere")).toBe(false);
});

test("links are limited to safe schemes", () => {
  const kinds = (...links) => links.map((link) => safeLink(link)?.kind);
  expect(kinds("/rng?x=1", "#term")).toEqual(["internal", "internal"]);
  expect(new Set(kinds("https://a.example", "mailto:a@a.example", "tel:+1"))).toEqual(new Set(["external"]));
  const unsafe = [
    "javascript:1",
    " JaVaScRiPt:1",
    "java\nscript:1",
    "data:text/html,1",
    "//a.example",
    "/\\a.example",
    "/\t/a.example",
    "",
    null,
  ];
  expect(kinds(...unsafe).filter(Boolean)).toEqual([]);
});
