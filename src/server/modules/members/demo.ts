import { DAY, later } from "../../durations.ts";
import type { BrandContext } from "../../module.ts";
import { createMember } from "./create.ts";
import { hashPassword } from "./passwords.ts";

export const DEMO_PASSWORD = "Demo1234";
export const DEMO_PAYMENT_PASSWORD = "123456";

/** Each is the upline of the next. */
export const DEMO_LOGINS = [
  { username: "agent1", label: "Agent", role: "agent", rebatePpm: 8000, phone: "+8801999000002", avatar: 5 },
  {
    username: "agent2",
    label: "Sub-agent",
    role: "agent",
    rebatePpm: 5000,
    phone: "+8801999000003",
    avatar: 9,
  },
  {
    username: "player1",
    label: "Player",
    role: "player",
    rebatePpm: 3000,
    phone: "+8801999000001",
    avatar: 1,
  },
] as const;

export async function seedDemoLogins(context: BrandContext): Promise<void> {
  const [passwordHash, paymentPasswordHash] = await Promise.all(
    [DEMO_PASSWORD, DEMO_PAYMENT_PASSWORD].map(hashPassword),
  );
  const createdAt = later(context.now(), -90 * DAY);
  let upline: number | undefined;
  for (const { label, ...login } of DEMO_LOGINS) {
    const member = await createMember(context, {
      ...login,
      upline,
      inviteCode: login.username,
      passwordHash,
      paymentPasswordHash,
      phoneVerified: true,
      email: `${login.username}@demo.example`,
      emailVerified: true,
      profile: { payeeName: `Demo ${label}` },
      createdAt,
      termsAcceptedAt: createdAt,
      lastLoginAt: context.now(),
    });
    upline = member.id;
  }
}
