import { and, eq, type SQL } from "drizzle-orm";
import { toLatinDigits } from "../../../core/validators/digits.ts";
import { ApiError, errorCode, OperatorError, withoutQuery } from "../../errors.ts";
import type { BrandContext } from "../../module.ts";
import { parsePhone } from "./phone.ts";
import { type Member, members } from "./tables.ts";

/** Names that look alike are one name. */
export const nameKey = (username: string) => toLatinDigits(username.trim().normalize("NFKC")).toLowerCase();

export async function findMember({ db, brand }: BrandContext, condition: SQL): Promise<Member | undefined> {
  const [member] = await db
    .select()
    .from(members)
    .where(and(eq(members.brand, brand.key), condition))
    .limit(1);
  return member;
}

export const memberById = (context: BrandContext, id: number) => findMember(context, eq(members.id, id));

export const memberByPublicId = (context: BrandContext, id: string) =>
  findMember(context, eq(members.publicId, id));

export const memberByName = (context: BrandContext, username: string) =>
  findMember(context, eq(members.usernameKey, nameKey(username)));

export const memberByPhone = (context: BrandContext, number: string) =>
  findMember(context, eq(members.phone, number));

/** By username or by number. Both are always looked up, so the time taken says nothing. */
export async function memberByLogin(
  context: BrandContext,
  typed: string,
  countryDialingCode?: string,
): Promise<Member | undefined> {
  const phone = parsePhone(context.brand.config, { mobileNum: typed, countryDialingCode });
  const named = await memberByName(context, typed);
  const numbered = phone && (await memberByPhone(context, phone.number));
  // The same digits can be a number in two countries, and only the first to register has them as a name.
  return numbered?.namedByPhone ? numbered : (named ?? numbered);
}

/** For admin commands: a username, a number or a public id. */
export async function requireMember(context: BrandContext, typed: string): Promise<Member> {
  const member = (await memberByLogin(context, typed)) ?? (await memberByPublicId(context, typed));
  if (!member) throw new OperatorError(`${context.brand.id} has no member "${typed}".`);
  return member;
}

/** The row as it is now, held until the transaction ends. Rows that refer to it can still be written. */
export async function holdMember({ db, brand }: BrandContext, id: number): Promise<Member> {
  const [member] = await db
    .select()
    .from(members)
    .where(and(eq(members.brand, brand.key), eq(members.id, id)))
    .for("no key update");
  if (!member) throw new Error(`${brand.id} has no member ${id}.`);
  return member;
}

export const mobileTaken = () =>
  new ApiError("MOBILE_TAKEN", "This number has an account.", { field: "mobileNum" });

export async function updateMember(
  { db, brand }: BrandContext,
  id: number,
  changes: Partial<Omit<Member, "id" | "brand" | "upline" | "depth">>,
): Promise<Member> {
  const [member] = await db
    .update(members)
    .set(changes)
    .where(and(eq(members.brand, brand.key), eq(members.id, id)))
    .returning()
    .catch((error: unknown) => {
      throw changes.phone && errorCode(withoutQuery(error)) === "23505" ? mobileTaken() : error;
    });
  if (!member) throw new Error(`${brand.id} has no member ${id}.`);
  return member;
}
