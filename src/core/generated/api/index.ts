// Generated from schemas/api by `npm run generate`.
import { balance } from "./balance.ts";
import { announcements, winners, jackpot } from "./content.ts";
import { favouriteIds, favouriteGames, addFavourite, removeFavourite, recentGames } from "./favourites.ts";
import { gameVendors, gameList, vendorGameTypes, hotGames, gameSearch, hotMatches } from "./games.ts";
import { memberInfo, logout, resumeSession, forgetSession, setLanguage } from "./identity.ts";
import { launchGame, gameTrialLaunch, gameLaunchFB } from "./launch.ts";
import {
  lotteryMenus,
  vnLotteryMenus,
  recentLotteries,
  vnLotteryResults,
  lotteryResults,
  roomList,
} from "./lottery.ts";
import {
  changePassword,
  setAvatar,
  profile,
  updateProfile,
  setPaymentPassword,
  paymentResetCode,
  resetPaymentPassword,
  phoneCode,
  verifyPhone,
  emailCode,
  verifyEmail,
  devices,
  signOutDevice,
} from "./member.ts";
import {
  betRecords,
  betRecordsCsv,
  accountRecords,
  accountRecordsCsv,
  personalProfit,
  personalProfitCsv,
} from "./records.ts";
import { resetByEmail, finishEmailReset, resetSms, resetByPhone } from "./recovery.ts";
import { register, registerMobile, registerSms, checkInvite } from "./registration.ts";
import {
  rsaKey,
  captcha,
  humanChallenge,
  countries,
  login,
  verifyLogin,
  loginSms,
  freePlay,
  firebaseLogin,
} from "./session.ts";
import { status, whitelabel, registerSettings } from "./system.ts";
import { merchantWallet, walletTransfer } from "./wallet.ts";

/** Every call by name. A page imports from the area's own file, so that it ships only the calls it makes. */
export const ENDPOINTS = {
  balance,
  announcements,
  winners,
  jackpot,
  favouriteIds,
  favouriteGames,
  addFavourite,
  removeFavourite,
  recentGames,
  gameVendors,
  gameList,
  vendorGameTypes,
  hotGames,
  gameSearch,
  hotMatches,
  memberInfo,
  logout,
  resumeSession,
  forgetSession,
  setLanguage,
  launchGame,
  gameTrialLaunch,
  gameLaunchFB,
  lotteryMenus,
  vnLotteryMenus,
  recentLotteries,
  vnLotteryResults,
  lotteryResults,
  roomList,
  changePassword,
  setAvatar,
  profile,
  updateProfile,
  setPaymentPassword,
  paymentResetCode,
  resetPaymentPassword,
  phoneCode,
  verifyPhone,
  emailCode,
  verifyEmail,
  devices,
  signOutDevice,
  betRecords,
  betRecordsCsv,
  accountRecords,
  accountRecordsCsv,
  personalProfit,
  personalProfitCsv,
  resetByEmail,
  finishEmailReset,
  resetSms,
  resetByPhone,
  register,
  registerMobile,
  registerSms,
  checkInvite,
  rsaKey,
  captcha,
  humanChallenge,
  countries,
  login,
  verifyLogin,
  loginSms,
  freePlay,
  firebaseLogin,
  status,
  whitelabel,
  registerSettings,
  merchantWallet,
  walletTransfer,
};

export type EndpointName = keyof typeof ENDPOINTS;
