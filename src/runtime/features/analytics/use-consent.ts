import { useSyncExternalStore } from "react";
import { useBrand } from "../../lib/site.ts";
import { localStore } from "../../lib/storage.ts";

export type Consent = "granted" | "denied";

/** The browser tells other tabs of a change, and `choose` tells this one by the same event. */
function subscribe(changed: () => void) {
  addEventListener("storage", changed);
  return () => removeEventListener("storage", changed);
}

/** Brands may share an origin, and consent to one is not consent to another. */
export function useConsent() {
  const key = `analytics-${useBrand().merchantCode}`;
  const stored = useSyncExternalStore(subscribe, () => localStore.get(key));
  return {
    consent: stored === "granted" || stored === "denied" ? stored : undefined,
    choose: (consent: Consent) => {
      localStore.set(key, consent);
      dispatchEvent(new StorageEvent("storage", { key }));
    },
  };
}
