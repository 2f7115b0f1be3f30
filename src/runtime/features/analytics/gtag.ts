declare global {
  interface Window {
    dataLayer?: IArguments[];
    [optOut: `ga-disable-${string}`]: boolean | undefined;
  }
}

const loaded = new Set<string>();

const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params -- The tag ignores a command that is an array.
  (window.dataLayer ??= []).push(arguments);
};

export function startTag(id: string): void {
  window[`ga-disable-${id}`] = false;
  if (loaded.has(id)) return gtag("consent", "update", { analytics_storage: "granted" });
  loaded.add(id);
  // The visitor agreed to being counted, not to advertising.
  gtag("consent", "default", {
    analytics_storage: "granted",
    ad_storage: "denied",
    ad_user_data: "denied",
    ad_personalization: "denied",
  });
  gtag("js", new Date());
  gtag("config", id, { allow_google_signals: false, allow_ad_personalization_signals: false });
  const script = document.createElement("script");
  script.src = `https://www.googletagmanager.com/gtag/js?id=${encodeURIComponent(id)}`;
  document.head.append(script);
}

/** A script cannot be unloaded, so this uses the tag's own switch. */
export function stopTag(id: string): void {
  window[`ga-disable-${id}`] = true;
  gtag("consent", "update", { analytics_storage: "denied" });
}

export function removeTagCookies(): void {
  try {
    const names = document.cookie.split("; ").flatMap((cookie) => /^_ga(?:_\w+)?(?==)/.exec(cookie) ?? []);
    // The tag sets them on the widest domain that it can.
    const labels = location.hostname.split(".");
    const scopes = ["", ...labels.map((_, index) => `; Domain=${labels.slice(index).join(".")}`)];
    for (const name of names)
      for (const scope of scopes) document.cookie = `${name}=; Max-Age=0; Path=/${scope}`;
  } catch {
    // Where cookies are blocked, the tag has set none.
  }
}
