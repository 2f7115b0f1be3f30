import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expectSound, message, open, settled } from "./support/checks.ts";
import { api, newMemberOn, signIn } from "./support/members.ts";
import { expect, PHONE, storeLanguage, test } from "./support/test.ts";

const PAGES = ["personalHistoryCopy", "transactionHistory", "personalProfit"];
const rows = (page) => page.locator("tbody tr");
const figure = (page, label) =>
  page
    .locator("dl > div")
    .filter({ has: page.getByText(label, { exact: true }) })
    .locator("dd");

async function asDemoPlayer(page, site) {
  await signIn(
    page,
    site,
    await api(site, "POST", "/wps/session/login", {
      username: "player1",
      password: "Demo1234",
      type: "username",
    }),
  );
}

test("the bet record filters, pages, totals and exports the same rounds", async ({ page, platform }) => {
  const site = await platform.brand({ timeZone: "Asia/Dhaka" });
  await asDemoPlayer(page, site);
  await open(page, site.url("/member/personalHistoryCopy"));
  await page.getByRole("button", { name: "Last 30 days" }).click();
  await page.getByLabel("Game type").selectOption("Slots");
  await expect(page).toHaveURL(/days=last30&gameType=RNG$/);
  await expect(page.getByLabel("Game type")).toHaveValue("RNG");
  await settled(page);
  await expect(rows(page)).toHaveCount(20);
  await expectSound(page);
  const firstPage = await rows(page).allTextContents();
  await page.getByRole("button", { name: "Page 2" }).click();
  await expect(rows(page).first()).not.toHaveText(firstPage[0]);

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export CSV" }).click();
  const file = readFileSync(await (await saving).path());
  expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const exported = parse(file, { bom: true, columns: true });
  await expect(
    page.getByText(`${exported.length} rows. Days and times are those of Asia/Dhaka.`),
  ).toBeVisible();
  const cents = exported.reduce((sum, row) => sum + Math.round(Number(row["Stake (USD)"]) * 100), 0);
  await expect(figure(page, "Stake")).toHaveText(
    (cents / 100).toLocaleString("en", { style: "currency", currency: "USD" }),
  );

  await page.getByRole("button", { name: "Choose dates" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("From").fill("2020-01-10");
  await expect(dialog.getByRole("alert")).toHaveText("Choose 366 days at most.");
  await dialog.getByLabel("To").fill("2020-01-09");
  await expect(dialog.getByRole("alert")).toHaveText("The last day cannot be before the first.");
  await dialog.getByLabel("To").fill("2020-01-31");
  await dialog.getByRole("button", { name: "Show" }).click();
  await expect(page.getByText("Nothing in these days")).toBeVisible();
  await page.reload();
  await expect(
    page.getByRole("button", { name: "Jan 10, 2020 – Jan 31, 2020", pressed: true }),
  ).toBeVisible();
});

test("an operator's credit appears in an open account record, with its reason as text", async ({
  page,
  platform,
}) => {
  const site = await platform.brand();
  const { username } = await newMemberOn(page, site);
  await open(page, site.url("/member/transactionHistory?group=adjustment"));
  await site.admin("wallet", "credit", username, "1,234.50", "--reason", "<b>Goodwill</b>");
  await expect(rows(page).first()).toContainText("+$1,234.50");
  await expect(page.locator("main b")).toHaveCount(0);
  await expectSound(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the three records are cards, in Bengali", async ({ page, platform }) => {
    const site = await platform.brand({ currency: { code: "BDT" }, theme: { mode: "light" } });
    await asDemoPlayer(page, site);
    await storeLanguage(page, "BN");
    for (const name of PAGES) {
      await open(page, site.url(`/member/${name}`));
      await expect(
        page.getByRole("button", { name: message("BN", "range_last7"), pressed: true }),
      ).toBeVisible();
      await expect(rows(page).first()).toContainText("৳");
      await expect(page.locator("thead")).toBeHidden();
      await expectSound(page);
    }
  });
});
