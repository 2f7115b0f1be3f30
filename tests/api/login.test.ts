import { solveChallenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { ENDPOINTS } from "../../src/core/generated/api/index.ts";
import { DAY, later, MINUTE } from "../../src/server/durations.ts";
import { hashPassword } from "../../src/server/modules/members/passwords.ts";
import { useApp } from "../support/app.ts";
import { hostedBrand } from "../support/hosted-brand.ts";
import {
  as,
  from,
  lastCode,
  logIn,
  makeAgent,
  makeMember,
  newName,
  newNumber,
  outbox,
  PASSWORD,
  solvedCaptcha,
} from "../support/members.ts";

const { login, loginSms, verifyLogin, captcha, humanChallenge, memberInfo, profile, changePassword } =
  ENDPOINTS;
const app = useApp({
  demo: true,
  brands: [
    hostedBrand("one", { domains: { agent: ["agents.one.example"] } }),
    hostedBrand("tight", {
      platform: {
        accounts: {
          limits: { captchaAfter: 100, passwordTries: 3, triesByAddress: 4, captchaAfterByAddress: 3 },
        },
      },
    }),
    hostedBrand("wary", { features: { newIpCheck: true, passwordExpiry: true, codeLogin: false } }),
    hostedBrand("human", {
      features: { humanVerification: true },
      platform: { accounts: { challengeCost: 1 } },
    }),
  ],
});
const wait = (milliseconds) => (app.clock.now = later(app.clock.now, milliseconds));
const reply = async (...call) => (await app.send(...call)).json();
const right = ({ username }) => ({ username, password: PASSWORD });
const wrong = ({ username }) => ({ username, password: "Wrong-0000" });
const withPhone = (brand, more = {}) =>
  makeMember(app, brand, { phone: `+88${newNumber()}`, phoneVerified: true, ...more });

describe("by password", () => {
  test("the demo's logins have their roles", async () => {
    const types = [];
    for (const name of ["player1", "agent1", "agent2"])
      types.push(
        (await app.call("one", memberInfo, {}, (await logIn(app, "one", name, "Demo1234")).auth)).type,
      );
    expect(types).toEqual([0, 1, 2]);
  });

  test("a failure brings the captcha, and each step is the same with no account or a locked one", async () => {
    const steps = async (who) => [
      await reply("one", login, wrong(who)),
      await reply("one", login, wrong(who)),
      await reply("one", login, { ...wrong(who), ...(await solvedCaptcha(app, "one")), captcha: "x" }),
      await reply("one", login, { ...wrong(who), ...(await solvedCaptcha(app, "one")) }),
    ];
    const real = await steps(await makeMember(app, "one"));
    expect(real.map(({ errorCode, value }) => [errorCode, value.captcha])).toEqual(
      ["LOGIN_FAILED", "CAPTCHA_REQUIRED", "CAPTCHA_WRONG", "LOGIN_FAILED"].map((code) => [code, true]),
    );
    expect(await steps({ username: newName() })).toEqual(real);
    expect(await steps(await makeMember(app, "one", { lockedAt: app.clock.now }))).toEqual(real);
  });

  test("a captcha allows one try, and a good login ends the demand", async () => {
    const member = await makeMember(app, "one");
    await app.send("one", login, wrong(member));
    const [missed, used] = [await solvedCaptcha(app, "one"), await solvedCaptcha(app, "one")];
    await app.send("one", login, { ...right(member), ...missed, captcha: "x" });
    await app.send("one", login, { ...wrong(member), ...used });
    for (const answer of [missed, used])
      expect(await app.refusal("one", login, { ...right(member), ...answer })).toEqual([
        400,
        "CAPTCHA_WRONG",
      ]);
    await app.call("one", login, { ...right(member), ...(await solvedCaptcha(app, "one")) });
    await app.call("one", login, right(member));
  });

  test("the captcha is only pixels", async () => {
    const picture = Buffer.from(await app.call("one", captcha), "base64");
    expect(await sharp(picture).metadata()).toMatchObject({ format: "png", width: 180, height: 60 });
    expect(picture.includes((await outbox(app, { channel: "captcha" }))[0].code)).toBe(false);
  });

  test("racing guesses cannot pass the limit, in any spelling of the number", async () => {
    const { phone } = await withPhone("tight");
    const spellings = [phone, phone.slice(3), phone.slice(4)];
    const replies = await Promise.all(
      [...spellings, ...spellings, ...spellings].map((username) =>
        reply("tight", login, wrong({ username })),
      ),
    );
    expect(replies.filter(({ errorCode }) => errorCode === "LOGIN_FAILED")).toHaveLength(3);
    expect(replies.some(({ value }) => value?.captcha)).toBe(false);
    const refused = await app.send("tight", login, right({ username: phone }));
    expect([refused.statusCode, refused.headers["retry-after"], refused.json().value]).toEqual([
      429,
      "900",
      { retryAfterSeconds: 900 },
    ]);
    wait(15 * MINUTE);
    await logIn(app, "tight", phone);
  });

  test("an address that tries many names gets the captcha, then waits; its good logins do not count", async () => {
    const [member, here] = [await makeMember(app, "tight"), from("203.0.113.5")];
    for (let count = 0; count < 5; count++) await app.call("tight", login, right(member), here);
    const codes = [];
    for (const solve of [false, false, false, false, true, true])
      codes.push(
        (
          await reply(
            "tight",
            login,
            { ...wrong({ username: newName() }), ...(solve && (await solvedCaptcha(app, "tight"))) },
            here,
          )
        ).errorCode,
      );
    expect(codes).toEqual([
      "LOGIN_FAILED",
      "LOGIN_FAILED",
      "LOGIN_FAILED",
      "CAPTCHA_REQUIRED",
      "LOGIN_FAILED",
      "TOO_MANY_ATTEMPTS",
    ]);
    await app.call("tight", login, right(member), from("203.0.113.6"));
  });

  test("the agent login and agent domains take only agents", async () => {
    const [player, agent] = [await makeMember(app, "one"), await makeAgent(app, "one")];
    for (const [more, headers] of [
      [{ agent: true }],
      [{}, { host: "agents.one.example" }],
      [{}, { host: "api.example", origin: "https://agents.one.example" }],
    ]) {
      expect(await app.refusal("one", login, { ...right(player), ...more }, { headers })).toEqual([
        403,
        "AGENTS_ONLY",
      ]);
      await app.call("one", login, { ...right(agent), ...more }, { headers });
    }
    expect(
      await app.refusal("one", ENDPOINTS.freePlay, {}, { headers: { host: "agents.one.example" } }),
    ).toEqual([403, "AGENTS_ONLY"]);
  });

  test("another brand's member is nobody here", async () => {
    expect(await app.refusal("one", login, right(await makeMember(app, "wary")))).toEqual([
      400,
      "LOGIN_FAILED",
    ]);
  });
});

describe("a forced change", () => {
  const change = { newPassword: "Fresh-9090", confirmNewPassword: "Fresh-9090" };

  test.each([
    ["oneTime", { passwordOneTime: true }, PASSWORD],
    ["weak", {}, "12345678"],
    ["expired", { passwordSetAt: new Date("2026-01-01") }, PASSWORD],
  ])("for a password that is %s comes before anything else", async (reason, values, password) => {
    const { username } = await makeMember(app, "wary", {
      ...values,
      passwordHash: await hashPassword(password),
    });
    const { auth, passwordExpired, passwordChange } = await logIn(app, "wary", username, password);
    expect([passwordExpired, passwordChange]).toEqual([true, reason]);
    expect(await app.refusal("wary", profile, {}, auth)).toEqual([403, "PASSWORD_CHANGE_REQUIRED"]);
    expect((await app.call("wary", memberInfo, {}, auth)).needsOldPassword).toBe(false);
    await app.call("wary", changePassword, change, auth);
    await app.call("wary", profile, {}, auth);
    expect((await logIn(app, "wary", username, change.newPassword)).passwordExpired).toBe(false);
  });

  test("cannot keep the password, and needs the old one once the login is not fresh", async () => {
    const { auth } = await logIn(
      app,
      "one",
      (await makeMember(app, "one", { passwordOneTime: true })).username,
    );
    expect(
      await app.refusal("one", changePassword, { newPassword: PASSWORD, confirmNewPassword: PASSWORD }, auth),
    ).toEqual([400, "PASSWORD_UNCHANGED"]);
    wait(11 * MINUTE);
    expect((await app.call("one", memberInfo, {}, auth)).needsOldPassword).toBe(true);
    expect((await reply("one", changePassword, change, auth)).value).toEqual({
      field: "oldPassword",
      reason: "required",
    });
  });

  test("for age is only made where the brand asks", async () => {
    const { username } = await makeMember(app, "one");
    wait(400 * DAY);
    expect((await logIn(app, "one", username)).passwordExpired).toBe(false);
  });
});

describe("by SMS code", () => {
  async function codeFor({ phone }) {
    await app.call("one", loginSms, { mobileNum: phone });
    return { type: "sms", username: phone, password: await lastCode(app, phone) };
  }

  test("a code signs in once, even when it is sent twice at once, and forces no change", async () => {
    const request = await codeFor(await withPhone("one", { passwordOneTime: true }));
    const replies = await Promise.all([1, 2, 3].map(() => reply("one", login, request)));
    expect(replies.map(({ errorCode, value }) => errorCode ?? value.passwordExpired).sort()).toEqual([
      "CODE_INVALID",
      "CODE_INVALID",
      false,
    ]);
  });

  test("a code dies of age or of wrong tries, and does nothing else", async () => {
    const member = await withPhone("one");
    const old = await codeFor(member);
    expect(
      await app.refusal("one", ENDPOINTS.resetByPhone, {
        mobileNum: member.phone,
        verificationCode: old.password,
        newPassword: PASSWORD,
      }),
    ).toEqual([400, "CODE_INVALID"]);
    wait(5 * MINUTE);
    expect(await app.refusal("one", login, old)).toEqual([400, "CODE_INVALID"]);
    const tried = await codeFor(member);
    await Promise.all(
      ["1", "2", "3", "4", "5"].map((password) => app.send("one", login, { ...tried, password })),
    );
    expect(await app.refusal("one", login, tried)).toEqual([400, "CODE_INVALID"]);
  });

  test("sends are limited alike for every number, and only a proved one gets an SMS", async () => {
    const history = async (mobileNum) => {
      const replies = [];
      for (const pause of [0, 10, 50, 60, 60, 60, 60, 240]) {
        wait(pause * 1000);
        replies.push(await reply("one", loginSms, { mobileNum }));
      }
      return [replies, (await outbox(app, { to: mobileNum })).length];
    };
    const [replies, sent] = await history((await withPhone("one")).phone);
    expect(replies.map(({ value }) => value.retryAfterSeconds ?? "sent")).toEqual([
      "sent",
      50,
      "sent",
      "sent",
      "sent",
      "sent",
      240,
      "sent",
    ]);
    expect(sent).toBe(6);
    expect(await history(newNumber())).toEqual([replies, 0]);
    expect(await history((await withPhone("one", { phoneVerified: false })).phone)).toEqual([replies, 0]);
  });

  test("it is refused where it is off", async () => {
    expect(
      await app.refusal("wary", login, { type: "sms", username: newNumber(), password: "123456" }),
    ).toEqual([403, "FEATURE_OFF"]);
  });
});

describe("from a new address", () => {
  test("the password needs a code, once for each address", async () => {
    const member = await withPhone("wary");
    const [home, away] = [from("203.0.113.1"), from("198.51.100.1")];
    await app.call("wary", login, right(member), home);
    const { errorCode, value } = await reply("wary", login, right(member), away);
    expect([errorCode, value.channel, value.destination]).toEqual([
      "NEW_ADDRESS",
      "sms",
      `+880•••••${member.phone.slice(-3)}`,
    ]);

    const answer = { ticket: value.ticket, verificationCode: await lastCode(app, member.phone) };
    expect(await app.refusal("wary", verifyLogin, { ...answer, ticket: "other" }, away)).toEqual([
      400,
      "CODE_INVALID",
    ]);
    await app.call("wary", profile, {}, as((await app.call("wary", verifyLogin, answer, away)).token));
    expect(await app.refusal("wary", verifyLogin, answer, away)).toEqual([400, "CODE_INVALID"]);
    await app.call("wary", login, right(member), away);
  });

  test("the code can go by mail, and a forced change still follows", async () => {
    const member = await makeMember(app, "wary", {
      email: "away@mail.example",
      emailVerified: true,
      passwordOneTime: true,
    });
    await app.call("wary", login, right(member));
    const { ticket } = (await reply("wary", login, right(member), from("198.51.100.2"))).value;
    const signedIn = await app.call("wary", verifyLogin, {
      ticket,
      verificationCode: await lastCode(app, member.email),
    });
    expect(signedIn.passwordChange).toBe("oneTime");
  });
});

describe("with human verification", () => {
  async function proof(change = (payload) => payload) {
    const challenge = await app.call("human", humanChallenge);
    return btoa(
      JSON.stringify(change({ challenge, solution: await solveChallenge({ challenge, deriveKey }) })),
    );
  }

  test("a login and every SMS need a proof", async () => {
    const member = await withPhone("human");
    const requests = {
      login: right(member),
      loginSms: { mobileNum: member.phone },
      resetSms: { mobileNum: member.phone },
      registerSms: { mobileNum: newNumber() },
      phoneCode: { mobileNum: member.phone },
      paymentResetCode: { channel: "sms" },
    };
    for (const [name, request] of Object.entries(requests)) {
      expect(await app.refusal("human", ENDPOINTS[name], request, member.auth), name).toEqual([
        400,
        "HUMAN_CHECK_FAILED",
      ]);
      await app.call("human", ENDPOINTS[name], { ...request, altcha: await proof() }, member.auth);
    }
  });

  test("a used, old, unsolved or broken proof is refused", async () => {
    const request = right(await makeMember(app, "human"));
    const old = await proof();
    wait(10 * MINUTE);
    const used = await proof();
    await app.call("human", login, { ...request, altcha: used });
    const unsolved = await proof((payload) => ({
      ...payload,
      solution: { counter: 1, derivedKey: "00".repeat(32) },
    }));
    for (const altcha of [old, used, unsolved, btoa("null"), "{"])
      expect(await app.refusal("human", login, { ...request, altcha })).toEqual([400, "HUMAN_CHECK_FAILED"]);
  });
});
