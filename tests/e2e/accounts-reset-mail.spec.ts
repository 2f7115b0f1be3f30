import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { accountMenu, button, dialog, fill, light, logOut, REFUSALS } from "./support/accounts.ts";
import { expectSound } from "./support/checks.ts";
import { api, makeMember } from "./support/members.ts";
import { startPlatform } from "./support/platform.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.use(PHONE);

test("a reset mail arrives over SMTP, and its link sets a new password once", async ({ page, tolerate }) => {
  tolerate(REFUSALS);
  const mails = [];
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    authOptional: true,
    async onData(stream, { envelope }, done) {
      const body = (await text(stream)).replaceAll("=\r\n", "").replaceAll("=3D", "=");
      mails.push({ to: envelope.rcptTo[0].address, link: /http:\S+reset=[\w-]+/.exec(body)?.[0] });
      done();
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  // A demo sends no mail, so this test has a server of its own.
  const platform = await startPlatform({ demo: false });
  try {
    const mail = {
      host: "127.0.0.1",
      port: smtp.server.address().port,
      security: "none",
      from: "help@acme.example",
    };
    const site = await platform.brand(light({ registration: { fields: { email: { enabled: true } } } }), {
      "platform.json": { mail },
    });
    const { username, email } = await makeMember(site);

    await page.goto(site.url("/login"));
    await button(page, "Forgot password?").click();
    const asking = dialog(page, "Reset your password");
    await fill(asking, { Username: username, Email: email });
    await button(asking, "Send the link").click();
    await expect(asking.getByRole("status")).toHaveText(
      "If that username and email belong together, a link is on its way.",
    );
    await expect.poll(() => mails.map(({ to }) => to)).toEqual([email]);

    const form = dialog(page, "Choose a new password");
    async function follow(password) {
      await page.goto(mails[0].link);
      await expect(page).toHaveURL(site.url());
      await fill(form, { "New password": password, "Confirm new password": password });
      await button(form, "Save and log in").click();
    }
    await follow("Heron-7305");
    await expect(accountMenu(page, username)).toBeVisible();
    await logOut(page);
    await follow("Otter-1188");
    await expect(form.getByRole("alert")).toContainText("has been used or has expired");
    await expectSound(page);
    await api(site, "POST", "/wps/session/login", { username, password: "Heron-7305" });
  } finally {
    await page.close();
    await platform.close();
    smtp.close();
  }
});
