import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser } from "./find-browser.ts";

/** `installs` maps a word of a command to the file that the command leaves behind. */
function machine({ has = [], installs = {}, root = false, setting = undefined }) {
  const dir = mkdtempSync(path.join(tmpdir(), "browsers-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const add = (name) => writeFileSync(path.join(dir, name), "");
  has.forEach(add);
  const ran = [];
  const run = (...words) => {
    ran.push(words.join(" "));
    const command = words[0] === "apt-get" ? words[1] : "download";
    if (installs[command]) add(installs[command]);
    return true;
  };
  const env = { PATH: dir, LOBBYSMITH_BROWSER: setting && path.join(dir, setting) };
  const find = () => path.basename(findBrowser({ env, root, run, playwrightBrowser: path.join(dir, "own") }));
  return { find, ran };
}

test("the setting wins, and a wrong one is an error", () => {
  expect(machine({ has: ["mine", "chromium"], setting: "mine" }).find()).toBe("mine");
  expect(machine({ has: ["chromium"], setting: "gone" }).find).toThrow(/LOBBYSMITH_BROWSER names .*gone/);
});

test("a browser on PATH is used with nothing installed", () => {
  const { find, ran } = machine({ has: ["google-chrome", "own"], root: true });
  expect([find(), ran]).toEqual(["google-chrome", []]);
});

test("Playwright's download comes before the system's package", () => {
  expect(machine({ installs: { download: "own", install: "chromium" }, root: true }).find()).toBe("own");
  expect(machine({ installs: { install: "chromium" }, root: true }).find()).toBe("chromium");
});

test("anyone but root is told what to install", () => {
  const { find, ran } = machine({ installs: { install: "chromium" } });
  expect(find).toThrow(/apt-get install chromium/);
  expect(ran.join()).not.toContain("apt-get");
});
