import { locate, usesQuery, type Endpoint } from "../../../core/api/endpoint.ts";
import { textOf } from "../../../core/api/wire.ts";
import { rsaKey } from "../../../core/generated/api/session.ts";
import type { BrandConfig } from "../../../core/generated/brand.ts";
import { bootState } from "../boot-state.ts";
import { ApiError } from "./error.ts";

export interface Caller {
  brand: BrandConfig;
  language: string;
  token: string | null;
}

interface Envelope {
  success?: boolean;
  value?: unknown;
  errorCode?: unknown;
  message?: unknown;
}

function encode(request: unknown): URLSearchParams {
  const given = Object.entries(request ?? {}).filter(([, value]) => value != null && value !== "");
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

export function requestUrl<Request>(
  brand: BrandConfig,
  endpoint: Endpoint<Request>,
  request: Request,
): string {
  const { method, path } = locate(endpoint, brand.api);
  const query = usesQuery(method) ? encode(request).toString() : "";
  return (brand.api.baseUrl ?? "").replace(/\/$/, "") + path + (query && `?${query}`);
}

/** The boot script asked for some things before this code arrived. Each reply is used once, and only while fresh. */
function startedEarly(url: string, { language, token }: Caller): Promise<Response> | undefined {
  const boot = bootState();
  const reply = boot?.calls.get(url);
  boot?.calls.delete(url);
  return boot?.language === language && boot.token === token && performance.now() < 60_000
    ? reply
    : undefined;
}

/** Only remember-me needs cookies from another origin, and a backend that allows any origin would refuse them. */
function wantsCookies(endpoint: Endpoint, request: unknown): boolean {
  return (
    ["resumeSession", "forgetSession"].includes(endpoint.name) ||
    (request as { remember?: boolean }).remember === true
  );
}

async function send<Request>(
  caller: Caller,
  endpoint: Endpoint<Request>,
  request: Request,
  signal: AbortSignal,
) {
  const { brand, language, token } = caller;
  const { method } = locate(endpoint, brand.api);
  const url = requestUrl(brand, endpoint, request);
  const headers: Record<string, string> = { Merchant: brand.merchantCode, Language: language };
  if (token && endpoint.access !== "public") headers.Authorization = token;
  if (endpoint.name === "freePlay") headers["X-Gateway-Version"] = "3";
  const credentials = wantsCookies(endpoint, request) ? "include" : "same-origin";
  const options = { method, headers, signal, credentials } as const;

  if (usesQuery(method)) return startedEarly(url, caller) ?? fetch(url, options);
  if (endpoint.form) return fetch(url, { ...options, body: encode(request) });
  headers["Content-Type"] = "application/json";
  const json = JSON.stringify(request);
  if (!endpoint.encrypted || brand.api.encryption === "none") return fetch(url, { ...options, body: json });

  // The key is asked for each time, so a server may change it whenever it likes.
  const [{ seal }, modulus] = await Promise.all([import("./envelope.ts"), callApi(caller, rsaKey, {})]);
  const sealed = seal(json, modulus, brand.api.encryptedBody);
  return fetch(url, { ...options, headers: { ...headers, ...sealed.headers }, body: sealed.body });
}

async function unwrap(endpoint: Endpoint, response: Response): Promise<unknown> {
  const text = await response.text();
  if (endpoint.csv && response.ok && response.headers.get("Content-Type")?.includes("csv")) return text;
  let body: Envelope | null = null;
  try {
    body = JSON.parse(text) as Envelope | null;
  } catch {
    // A proxy's error page, or a static host's: reported below.
  }
  // Some backends refuse with HTTP 200.
  if (response.ok && body && body.success !== false) return endpoint.unwrapped ? body : (body.value ?? {});
  throw new ApiError(
    textOf(body?.errorCode) || "unknown",
    response.status,
    textOf(body?.message),
    body?.value,
  );
}

/** Makes one call. Every failure is an ApiError. */
export async function callApi<Request, Reply>(
  caller: Caller,
  endpoint: Endpoint<Request, Reply>,
  request: Request,
): Promise<Reply> {
  const abort = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new ApiError("timeout"));
      abort.abort();
    }, caller.brand.api.timeoutMs);
  });
  try {
    const reply = send(caller, endpoint, request, abort.signal).then((response) =>
      unwrap(endpoint, response),
    );
    return (await Promise.race([reply, tooLong])) as Reply;
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("network");
  } finally {
    clearTimeout(timer);
  }
}
