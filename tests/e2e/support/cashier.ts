// Steps at the cashier, for a member with a payment password on a brand with the demo's methods.
import { expect } from "@playwright/test";
import sharp from "sharp";
import { button, dialog, field } from "./accounts.ts";
import { message, open } from "./checks.ts";

export const PAYMENT_PASSWORD = "246810";

export const RECEIPT = {
  name: "receipt.png",
  mimeType: "image/png",
  buffer: await sharp({ create: { width: 180, height: 320, channels: 3, background: "#7aa7c7" } })
    .png()
    .toBuffer(),
};

/** The cashier's controls by message key, in one language. */
export function cashier(page, language = "EN", paymentPassword = PAYMENT_PASSWORD) {
  const say = (key) => message(language, key);
  const main = page.getByRole("main");
  const own = {
    say,
    press: (key, scope = main) => button(scope, say(key)).click(),
    type: (key, text, scope = main) => field(scope, say(key)).fill(text),
    dialog: (key) => dialog(page, say(key)),
    /** Waits until the open deposit or withdrawal has this status. */
    reaches: (key) => expect(main.getByRole("status").getByText(say(key), { exact: true })).toBeVisible(),

    /** From the deposit page to the gateway's own. */
    async startGatewayDeposit(amount) {
      await own.type("amount_label", amount);
      await own.press("deposit_continue");
      await page.waitForURL(/\/demo\/gateway/);
    },

    async depositByGateway(site, amount) {
      await open(page, site.url("/member/depositv2"));
      await own.startGatewayDeposit(amount);
      await page.locator("button[value=paid]").click();
      await own.reaches("deposit_is_credited");
    },

    /** On the withdrawal page. */
    async addAccount(number = "01711223344") {
      await own.press("payout_add");
      const form = own.dialog("payout_add");
      await own.type("payout_holder", "Test Player", form);
      await own.type("payout_number", number, form);
      await own.type("field_paymentPassword", paymentPassword, form);
      await own.press("save", form);
      await expect(form).toBeHidden();
    },

    /** On the withdrawal page, with an account saved. It leaves the new withdrawal's dialog open. */
    async requestWithdrawal(amount) {
      await own.type("amount_label", amount);
      await own.press("deposit_continue");
      await own.type("field_paymentPassword", paymentPassword);
      await own.press("member_withdraw", own.dialog("withdraw_confirm"));
      await own.reaches("withdraw_is_pending");
    },

    /** Saves an account, withdraws, has the demo clerk pay, and confirms the receipt. The demo's fee is 1%. */
    async withdrawAndConfirm(site, amount) {
      await open(page, site.url("/member/withdraw"));
      await own.addAccount();
      await own.requestWithdrawal(amount);
      await own.press("clerk_pay");
      await page.getByRole("radio", { name: say("receipt_received") }).check();
      await own.press("receipt_send");
      await own.reaches("withdraw_is_received");
      await own.press("close", own.dialog("withdraw_details"));
    },
  };
  return own;
}

/** The balance in the header, such as "10,500.00". */
export const expectBalance = (page, figure) =>
  expect(page.getByRole("banner").locator("button").filter({ hasText: figure })).toBeVisible();
