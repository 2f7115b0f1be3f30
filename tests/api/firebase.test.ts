// A loopback server stands in for Google's published keys.
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { expect, test } from "vitest";
import { ENDPOINTS } from "../../src/core/generated/api/index.ts";
import { START, useApp } from "../support/app.ts";
import { hostedBrand } from "../support/hosted-brand.ts";
import { as, makeMember, newName, newNumber, PASSWORD } from "../support/members.ts";
import { httpStandIn } from "../support/stand-ins.ts";

const { firebaseLogin, register, registerMobile, resetByPhone, profile } = ENDPOINTS;
const [google, forger] = [await generateKeyPair("RS256"), await generateKeyPair("RS256")];
const published = JSON.stringify({
  keys: [{ ...(await exportJWK(google.publicKey)), kid: "k1", alg: "RS256" }],
});
const keys = await httpStandIn(({ url }) => (url === "/down" ? [503, ""] : [200, published]));
const firebase = {
  apiKey: "key",
  authDomain: "one.example",
  projectId: "one-project",
  phone: true,
  providers: ["google"],
};
const brand = (id, path) =>
  hostedBrand(id, { accounts: { firebase }, platform: { accounts: { firebaseKeysUrl: keys.url + path } } });
const app = useApp({ brands: [brand("one", "/keys"), brand("down", "/down"), hostedBrand("plain")] });

const now = START.getTime() / 1000;
function idToken(claims = {}, key = google.privateKey) {
  const standard = {
    iss: "https://securetoken.google.com/one-project",
    aud: "one-project",
    iat: now,
    exp: now + 3600,
    auth_time: now,
  };
  return new SignJWT({ ...standard, sub: newName(), firebase: { sign_in_provider: "google.com" }, ...claims })
    .setProtectedHeader({ alg: "RS256", kid: "k1" })
    .sign(key);
}
const phoneToken = (number) => idToken({ phone_number: number, firebase: { sign_in_provider: "phone" } });
const form = { password: PASSWORD, confirmPassword: PASSWORD, acceptedTerms: true };

test("a phone token registers, signs in and resets, with no SMS gateway, each once", async () => {
  const mobileNum = `+88${newNumber()}`;
  const first = await phoneToken(mobileNum);
  const { token } = await app.call("one", registerMobile, { ...form, mobileNum, firebaseIdToken: first });
  expect((await app.call("one", profile, {}, as(token))).mobileVerified).toBe(true);
  expect(await app.refusal("one", firebaseLogin, { firebaseIdToken: first })).toEqual([
    400,
    "FIREBASE_TOKEN_INVALID",
  ]);
  await app.call("one", firebaseLogin, { firebaseIdToken: await phoneToken(mobileNum) });
  await app.call("one", resetByPhone, {
    mobileNum,
    newPassword: "Fresh-9090",
    firebaseIdToken: await phoneToken(mobileNum),
  });
});

test("a token proves only its own number", async () => {
  const victim = await makeMember(app, "one", { phone: `+88${newNumber()}`, phoneVerified: true });
  for (const firebaseIdToken of [
    await phoneToken(`+88${newNumber()}`),
    await idToken({ phone_number: victim.phone }),
  ])
    expect(
      await app.refusal("one", resetByPhone, {
        mobileNum: victim.phone,
        newPassword: "Fresh-9090",
        firebaseIdToken,
      }),
    ).toEqual([400, "FIREBASE_TOKEN_INVALID"]);
});

test("a social identity is linked at registration, and signs in from then on", async () => {
  const firebaseIdToken = await idToken({ sub: "social", auth_time: now - 60 });
  expect(await app.refusal("one", firebaseLogin, { firebaseIdToken })).toEqual([400, "NOT_REGISTERED"]);
  await app.call("one", register, { ...form, username: "social1", firebaseIdToken });
  const { token } = await app.call("one", firebaseLogin, {
    firebaseIdToken: await idToken({ sub: "social" }),
  });
  expect((await app.call("one", profile, {}, as(token))).username).toBe("social1");
});

test.each([
  ["another key", () => idToken({}, forger.privateKey)],
  ["another project", () => idToken({ aud: "two-project" })],
  ["another issuer", () => idToken({ iss: "https://issuer.example" })],
  ["an end in the past", () => idToken({ exp: now - 120 })],
  ["an old sign-in", () => idToken({ auth_time: now - 601 })],
  ["a provider that is not offered", () => idToken({ firebase: { sign_in_provider: "anonymous" } })],
  [
    "no signature",
    async () =>
      (await idToken())
        .replace(/^[^.]+/, Buffer.from('{"alg":"none"}').toString("base64url"))
        .replace(/[^.]+$/, ""),
  ],
  ["no form", () => "nonsense"],
])("a token with %s is refused", async (_name, make) => {
  expect(await app.refusal("one", firebaseLogin, { firebaseIdToken: await make() })).toEqual([
    400,
    "FIREBASE_TOKEN_INVALID",
  ]);
});

test("keys that cannot be fetched are the server's fault, and a brand with no project takes no token", async () => {
  const request = { firebaseIdToken: await idToken() };
  expect(await app.refusal("down", firebaseLogin, request)).toEqual([500, "INTERNAL"]);
  expect(await app.refusal("plain", firebaseLogin, request)).toEqual([403, "FEATURE_OFF"]);
});
