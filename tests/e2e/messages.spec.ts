import { expectSound, message, open } from "./support/checks.ts";
import { newMemberOn } from "./support/members.ts";
import { expect, PHONE, storeLanguage, test } from "./support/test.ts";

const languages = { supported: ["EN", "BN"] };

test("a member finds an article, sends feedback, and the reply reaches the open inbox", async ({
  page,
  platform,
}) => {
  const site = await platform.brand({ languages });
  await newMemberOn(page, site);
  await open(page, site.url("/helpmc"));
  await page.getByRole("searchbox", { name: "Search the help centre" }).fill("COMPLAIN problem");
  await expect(page.getByRole("status").filter({ hasText: "1 article" })).toBeVisible();
  await page.getByRole("link", { name: /How do I report a problem/ }).click();
  await expect(page).toHaveURL(/\/helpmc\/feedback$/);
  await page.getByRole("link", { name: "Take me there" }).click();

  await page.getByLabel("Your message").fill("Too short");
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page.getByText("Write from 10 to 500 characters. You have 9.")).toBeVisible();
  await page.getByLabel("Your message").fill("More <b>cricket</b>, please");
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page.getByText("No reply yet")).toBeVisible();
  await expect(page.getByText("More <b>cricket</b>, please")).toBeVisible();

  const [{ id }] = await site.admin("feedback", "list");
  await site.admin("feedback", "reply", String(id), "--text", "It starts on Friday.");
  await expect(page.getByText("It starts on Friday.")).toBeVisible();
  const avatar = page.getByRole("button", { name: /Account menu/ });
  await expect(avatar).toHaveText("1");
  await expectSound(page);

  await avatar.click();
  await page.getByRole("button", { name: "Messages 1" }).click();
  await expect(page.getByRole("link", { name: "Messages 1" })).toBeVisible();
  await page.getByRole("button", { name: /Unread: We have replied/ }).click();
  await expect(page.getByRole("dialog")).toContainText("It starts on Friday.");
  await expect(avatar).toHaveText("");
  await page.getByRole("button", { name: "Delete" }).click();
  await page
    .getByRole("dialog", { name: "Delete this message?" })
    .getByRole("button", { name: "Delete" })
    .click();
  await expect(page.getByText("No messages")).toBeVisible();
});

test.describe("on a phone, in Bengali", () => {
  test.use(PHONE);
  const word = (key) => message("BN", key);

  test("a member reads a message to all, and the help centre", async ({ page, platform }) => {
    const site = await platform.brand({ languages });
    await storeLanguage(page, "BN");
    await newMemberOn(page, site);
    const texts = ["--title", "News", "--title", "BN=নতুন খবর", "--content", "W".repeat(300)];
    await site.admin("message", "send", "--all", "--kind", "marketing", ...texts);
    await open(page, site.url("/member/messageV2?show=unread&page=3"));
    await expect(page.getByRole("button", { name: /নতুন খবর/ })).toBeVisible();
    await expectSound(page);
    await page.getByRole("button", { name: word("inbox_read_all") }).click();
    await expect(page.getByText(word("inbox_caught_up"))).toBeVisible();

    await page
      .getByRole("contentinfo")
      .getByRole("link", { name: word("help_centre") })
      .click();
    await expect(page.getByRole("link", { name: word("article_limits") })).toBeVisible();
    await expect(page.locator("#term a")).toHaveAttribute("href", "/help#term");
    await expectSound(page);
  });
});
