/** Browser storage may be blocked or full. Then values last as long as the page, and nothing else changes. */
function safeStorage(area: "localStorage" | "sessionStorage") {
  const unsaved = new Map<string, string | null>();

  function set(key: string, value: string | null): void {
    try {
      if (value === null) window[area].removeItem(key);
      else window[area].setItem(key, value);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
  }

  function get(key: string): string | null {
    if (unsaved.has(key)) return unsaved.get(key) ?? null;
    try {
      return window[area].getItem(key);
    } catch {
      return null;
    }
  }

  function clear(): void {
    unsaved.clear();
    try {
      window[area].clear();
    } catch {
      // Blocked storage holds nothing.
    }
  }

  return { get, set, clear };
}

export const localStore = safeStorage("localStorage");
export const sessionStore = safeStorage("sessionStorage");

/** Something that this page stored as JSON, unless it has been damaged since. */
export function readSessionJson<T>(key: string): T | undefined {
  try {
    return (JSON.parse(sessionStore.get(key) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function storeLanguage(language: string): void {
  localStore.set("lang", language);
  localStore.set("hisLang", language);
}

/** Forgets everything about this tab's visit but the merchant code. */
export function resetSessionStore(merchantCode: string): void {
  sessionStore.clear();
  sessionStore.set("merchantCode", merchantCode);
}
