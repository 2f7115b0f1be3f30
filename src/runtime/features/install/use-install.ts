import { useEffect, useState } from "react";
import { bootState } from "../../lib/boot-state.ts";

/** Only Chromium has it, so the DOM's types do not. */
type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** `install` is there while the browser offers to install the site. */
export function useInstall() {
  const [offer, setOffer] = useState(() => bootState()?.installPrompt);
  const [installed, setInstalled] = useState(() => matchMedia("(display-mode: standalone)").matches);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("beforeinstallprompt", setOffer, { signal: listening.signal });
    addEventListener("appinstalled", () => setInstalled(true), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function install() {
    // An offer can be used once. If it fails, the written steps remain.
    delete bootState()?.installPrompt;
    setOffer(undefined);
    (offer as InstallPrompt).prompt().catch(() => undefined);
  }

  return { installed, install: offer && !installed ? install : undefined };
}
