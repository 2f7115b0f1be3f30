import type { BrandConfig } from "./generated/brand.ts";

export type Feature = keyof BrandConfig["features"];
export type Features = Record<Feature, boolean>;

export interface WhitelabelNode {
  modId?: string | null;
  enabled?: string | number | boolean | null;
  childrenNodes?: WhitelabelNode[] | null;
}

/**
 * offer: on when the brand allows it and the tree enables it.
 * demand: follows the tree alone.
 * option: follows the brand, unless the tree holds its module and switches it off.
 */
type Rule = "offer" | "demand" | "option";

export const FEATURE_MODULES: Partial<Record<Feature, [modId: string, rule: Rule]>> = {
  usernameRegistration: ["USERNAMEREG3", "offer"],
  mobileRegistration: ["MOBILENUMREG3", "offer"],
  mobilePassword: ["MOBILENUMPASSREG3", "offer"],
  freePlay: ["FREEPLAY3", "offer"],
  codeLogin: ["MOBILEVERCODELOGIN3", "offer"],
  resetByPhone: ["CHNGPASSVERIF3", "offer"],
  smsVerification: ["REGMOBVERF3", "demand"],
  passwordExpiry: ["PWDEXPFORCECHANGE3", "demand"],
  newIpCheck: ["LOGINIPVERF3", "demand"],
  transfers: ["FUNDTRANS3", "option"],
  hotGames: ["GAMELOHOT3", "option"],
  favourites: ["GAMELOFAV3", "option"],
  recentGames: ["GAMELOREC3", "option"],
  inbox: ["INBOX3", "option"],
  feedback: ["FEEDBACK3", "option"],
  rewards: ["REWCEN3", "option"],
  pointsMall: ["PTSYS3", "option"],
  chat: ["CBS3", "option"],
  dividend: ["SIGNCONDIV3", "option"],
  dailySalary: ["DAILYSALCONT3", "option"],
  hourlySalary: ["HOURSAL3", "option"],
  realtimeSalary: ["RTSALARY3", "option"],
};

/** A feature that the protocol has no module for goes by its own name, so that a server can still switch it off. */
export function moduleOf(feature: Feature): string {
  return FEATURE_MODULES[feature]?.[0] ?? feature;
}

/** A parent that is off does not switch off its children, and a later duplicate wins. */
export function flattenTree(root: WhitelabelNode | null | undefined): Map<string, boolean> {
  const flags = new Map<string, boolean>();
  const pending = [root];
  while (pending.length > 0) {
    const node = pending.pop();
    if (node?.modId)
      flags.set(node.modId, node.enabled === "1" || node.enabled === 1 || node.enabled === true);
    if (Array.isArray(node?.childrenNodes)) pending.push(...[...node.childrenNodes].reverse());
  }
  return flags;
}

/** What is on, given what the brand allows and the server's tree. With no tree yet, no offer or demand is. */
export function resolveFeatures(allowed: Features, tree: WhitelabelNode | null | undefined): Features {
  const flags = flattenTree(tree);
  const features = { ...allowed };
  for (const feature of Object.keys(allowed) as Feature[]) {
    const flag = flags.get(moduleOf(feature));
    const rule = FEATURE_MODULES[feature]?.[1] ?? "option";
    if (rule === "demand") features[feature] = flag === true;
    else features[feature] = allowed[feature] && (rule === "offer" ? flag === true : flag !== false);
  }
  return features;
}
