import { ApiError } from "./api/error.ts";
import { useOverlay } from "./overlays.ts";
import { sessionStore } from "./storage.ts";

export const REOPEN_KEY = "reopen";

/** A browser remembers a script that failed, and a redeploy removes the old ones. Only a reload mends either. */
export function reloadPage(): void {
  sessionStore.set(REOPEN_KEY, JSON.stringify(useOverlay.getState().current ?? null));
  location.reload();
}

/** Known without storage, which may be blocked, so that reloading can never loop. */
function justReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" && performance.now() - visit.domContentLoadedEventEnd < 10_000;
}

/** Waits for code or messages. With `recover`, a failure reloads the page once before it is reported. */
export function loadPart<T>(load: () => Promise<T>, timeoutMs: number, recover: boolean): Promise<T> {
  const mayReload = recover && !justReloaded();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ApiError("timeout")), timeoutMs);
    load().then(
      (part) => {
        clearTimeout(timer);
        resolve(part);
      },
      () => {
        clearTimeout(timer);
        // Offline, a reload would swap the lobby for the browser's error page.
        if (mayReload && navigator.onLine) reloadPage();
        else reject(new ApiError("network"));
      },
    );
  });
}
