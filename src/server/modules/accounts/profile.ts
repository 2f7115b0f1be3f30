import * as api from "../../../core/generated/api/member.ts";
import { ApiError } from "../../errors.ts";
import { type BrandContext, handle, inTransaction } from "../../module.ts";
import { readBirthday, readField } from "../members/fields.ts";
import { splitPhone } from "../members/phone.ts";
import { holdMember, updateMember } from "../members/store.ts";
import type { Member, Profile } from "../members/tables.ts";
import { iconOf } from "../sessions/index.ts";

const BLANK: Required<Profile> = {
  nickname: "",
  payeeName: "",
  birthday: "",
  idNumber: "",
  address: "",
  nationality: "",
  placeOfBirth: "",
  occupation: "",
  sourceOfIncome: "",
  qqNum: "",
  line: "",
  whatsapp: "",
  facebook: "",
  wechat: "",
  zalo: "",
  telegram: "",
  skype: "",
};

/** Withdrawals and age checks rest on these, so only the operator changes one that is set. */
const FIXED_ONCE_SET = ["payeeName", "birthday", "idNumber"] as const;

const fixedFields = ({ profile }: Member) => FIXED_ONCE_SET.filter((name) => profile[name]);

export const describeProfile = (member: Member): api.MemberProfile => ({
  ...BLANK,
  ...member.profile,
  ...splitPhone(member.phone),
  id: member.publicId,
  username: member.username,
  icon: iconOf(member),
  registeredAt: member.createdAt.getTime(),
  referralCode: member.referralCode,
  hasPassword: member.passwordHash !== null,
  hasPaymentPassword: member.paymentPasswordHash !== null,
  mobileVerified: member.phoneVerified,
  email: member.email ?? "",
  emailVerified: member.emailVerified,
  fixedFields: fixedFields(member),
});

/** An empty value clears its field. One that is sent back unchanged is not judged again, since rules change. */
export function editProfile(context: BrandContext, current: Profile, changes: Profile): Profile {
  const profile = { ...current };
  for (const name of Object.keys(BLANK) as (keyof Profile)[]) {
    const typed = changes[name];
    if (typed === undefined || typed === current[name]) continue;
    if (!typed.trim()) profile[name] = "";
    else
      profile[name] =
        name === "birthday" ? readBirthday(context, typed) : readField(context.brand.config, name, typed);
  }
  return profile;
}

export const profileCalls = [
  handle(api.profile, (_request, { member }) => describeProfile(member)),

  handle(api.updateProfile, (changes, outer) =>
    inTransaction(outer, async (context) => {
      const member = await holdMember(context, context.member.id);
      const profile = editProfile(context, member.profile, changes);
      const field = fixedFields(member).find((name) => profile[name] !== member.profile[name]);
      if (field) throw new ApiError("FIELD_FIXED", `Only customer service can change ${field}.`, { field });
      return describeProfile(await updateMember(context, member.id, { profile }));
    }),
  ),

  handle(api.setAvatar, async ({ icon }, context) => {
    await updateMember(context, context.member.id, { avatar: Number(icon) });
    return {};
  }),
];
