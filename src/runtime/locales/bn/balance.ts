import type { Translation } from "../keys.ts";

export const balance: Translation<"balance"> = {
  balance_label: "ব্যালেন্স",
  balance_hide: "ব্যালেন্স {{amount}}। লুকান",
  balance_show: "ব্যালেন্স দেখান",
  balance_retry: "ব্যালেন্স লোড হয়নি। আবার চেষ্টা করুন",
};
