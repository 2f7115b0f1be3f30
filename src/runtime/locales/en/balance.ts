export const balance = {
  balance_label: "Balance",
  balance_hide: "Balance {{amount}}. Hide it",
  balance_show: "Show the balance",
  balance_retry: "The balance did not load. Try again",
} as const;
