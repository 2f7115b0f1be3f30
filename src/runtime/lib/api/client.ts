import { locate, usesQuery, type Endpoint } from "../../../core/api/endpoint.ts";
import { textOf } from "../../../core/api/wire.ts";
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

function send<Request>(caller: Caller, endpoint: Endpoint<Request>, request: Request, signal: AbortSignal) {
  const { brand, language, token } = caller;
  const { method } = locate(endpoint, brand.api);
  const url = requestUrl(brand, endpoint, request);
  const headers: Record<string, string> = { Merchant: brand.merchantCode, Language: language };
  if (token && endpoint.access !== "public") headers.Authorization = token;

  if (usesQuery(method)) return startedEarly(url, caller) ?? fetch(url, { method, headers, signal });
  if (endpoint.form) return fetch(url, { method, headers, signal, body: encode(request) });
  headers["Content-Type"] = "application/json";
  return fetch(url, { method, headers, signal, body: JSON.stringify(request) });
}

async function unwrap(endpoint: Endpoint, response: Response): Promise<unknown> {
  const text = await response.text();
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
