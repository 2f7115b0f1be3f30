import { expect } from "vitest";
import { ENDPOINTS } from "../../src/core/generated/api/index.ts";
import { PAYMENT_PASSWORD } from "./members.ts";
import { UNIT } from "./money.ts";

const WITHDRAWALS = 60;

/** For the platform file. Calls under way count as password tries, and a killed server never forgives its own. */
export const WITHDRAWAL_SETTINGS = {
  cashier: { withdrawalMethods: { bank: { label: "Bank", feePpm: 10_000 } }, openRequests: 100 },
  accounts: { limits: { paymentPasswordTries: 100 } },
};

/** Withdrawals over HTTP, of which a third are left, a third cancelled, and a third cancelled as a clerk pays them. */
export async function withdrawalWorkload(app, players) {
  const paymentPassword = PAYMENT_PASSWORD;
  const accounts = new Map();
  for (const player of players) {
    const request = {
      requestKey: "the-account",
      method: "bank",
      holder: "A Player",
      number: "123456789",
      paymentPassword,
    };
    accounts.set(player, (await app.call("one", ENDPOINTS.addPayoutAccount, request, player.auth)).id);
  }
  const script = Array.from({ length: WITHDRAWALS }, (_, index) => ({
    player: players[Math.floor(index / 3) % players.length],
    amount: 5 + (index % 17),
    key: `withdrawal-${index}`,
    ids: new Set(),
    ends: new Set(),
    refusals: new Set(),
  }));

  async function post(url, { player, refusals }, { path }, request) {
    const headers = { ...player.auth.headers, merchant: "one-code", "content-type": "application/json" };
    const response = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(request) });
    const { errorCode, value } = await response.json();
    if (errorCode) refusals.add(errorCode);
    return errorCode ? undefined : value.id;
  }

  async function ask(url, one) {
    const request = {
      requestKey: one.key,
      account: accounts.get(one.player),
      amount: `${one.amount}`,
      paymentPassword,
    };
    const id = await post(url, one, ENDPOINTS.requestWithdrawal, request);
    if (id) one.ids.add(id);
    return id;
  }

  async function cancel(url, one, id) {
    if (await post(url, one, ENDPOINTS.cancelWithdrawal, { requestKey: `${one.key}-cancel`, id }))
      one.ends.add("cancelled");
  }

  async function pay(_url, one, id) {
    try {
      await app.admin("withdrawal claim one", { id });
      await app.admin("withdrawal paid one", { id, reference: one.key });
      one.ends.add("paid");
    } catch (error) {
      expect(error.message).toMatch(/is (cancelled|paid)|owes money/);
    }
  }

  return {
    steps: script.flatMap((one, index) =>
      [undefined, cancel, pay].slice(0, 1 + (index % 3)).map((next) => ({
        // Steps are reordered, so one that comes first makes the request itself, by the same key.
        async send(url) {
          const id = (next && [...one.ids][0]) ?? (await ask(url, one));
          if (id) await next?.(url, one, id);
        },
      })),
    ),
    gain(player) {
      let gain = 0n;
      for (const { key, amount, ids, ends, refusals } of script.filter((one) => one.player === player)) {
        expect(player.rich ? [1] : [0, 1], key).toContain(ids.size);
        expect(ends.size, `${key} was both cancelled and paid`).toBeLessThanOrEqual(1);
        expect(["STATE_CHANGED", "INSUFFICIENT_FUNDS", "MONEY_OWED"], key).toEqual(
          expect.arrayContaining([...refusals]),
        );
        if (ids.size > 0 && !ends.has("cancelled")) gain -= BigInt(amount) * UNIT;
      }
      return gain;
    },
    ends: () => new Set(script.flatMap(({ ends }) => [...ends])),
  };
}
