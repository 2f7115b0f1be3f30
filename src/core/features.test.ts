import { expect, test } from "vitest";
import { hostedBrand } from "../../tests/support/hosted-brand.ts";
import { flattenTree, resolveFeatures } from "./features.ts";

const node = (modId, enabled, ...childrenNodes) => ({ modId, enabled, childrenNodes });
const resolve = (features, ...modules) =>
  resolveFeatures(hostedBrand("a", { features }).config.features, node("ROOT", "1", ...modules));

test("a parent that is off leaves its children on, and a later duplicate wins", () => {
  const tree = node(
    "ROOT",
    "0",
    node("A", "1", node("B", "1")),
    node("B", "0"),
    node("C", 1),
    node("D", true),
    null,
  );
  expect(Object.fromEntries(flattenTree(tree))).toEqual({ ROOT: false, A: true, B: false, C: true, D: true });
});

test("an offer needs both the brand and the tree", () => {
  expect(resolve({ freePlay: true }, node("FREEPLAY3", "1")).freePlay).toBe(true);
  expect(resolve({ freePlay: false }, node("FREEPLAY3", "1")).freePlay).toBe(false);
  expect(resolve({ freePlay: true }, node("FREEPLAY3", "0")).freePlay).toBe(false);
  expect(resolve({ freePlay: true }).freePlay).toBe(false);
});

test("a demand follows the tree alone", () => {
  expect(resolve({ smsVerification: false }, node("REGMOBVERF3", "1")).smsVerification).toBe(true);
  expect(resolve({ smsVerification: true }).smsVerification).toBe(false);
});

test("any other feature follows the brand, unless the tree switches it off", () => {
  expect(resolve({ pointsMall: true }).pointsMall).toBe(true);
  expect(resolve({ pointsMall: true }, node("PTSYS3", "0")).pointsMall).toBe(false);
  expect(resolve({ pointsMall: false }, node("PTSYS3", "1")).pointsMall).toBe(false);
  expect(resolve({ share: true }, node("share", "0")).share).toBe(false);
});
