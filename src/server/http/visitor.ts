import { BlockList, isIP } from "node:net";
import type { FastifyRequest } from "fastify";
import { type CountryResponse, open } from "maxmind";
import { OperatorError } from "../errors.ts";

export interface NetworkSettings {
  /** Addresses and CIDR ranges whose forwarded headers count. */
  trustedProxies?: string[];
  /** The header in which those proxies name the visitor's country. */
  countryHeader?: string;
  /** A MaxMind-format database of countries. */
  geoipFile?: string;
}

export interface Visitor {
  ip: string;
  country: string | null;
}

export interface Network {
  placesVisitors: boolean;
  trusts: (address: string) => boolean;
  visitor(request: FastifyRequest): Visitor;
}

export function networkFromEnvironment(environment: NodeJS.ProcessEnv): NetworkSettings {
  return {
    trustedProxies: environment.LOBBYSMITH_TRUSTED_PROXIES?.split(/[\s,]+/).filter(Boolean),
    countryHeader: environment.LOBBYSMITH_COUNTRY_HEADER?.trim(),
    geoipFile: environment.LOBBYSMITH_GEOIP_FILE,
  };
}

/** A dual-stack listener reports IPv4 peers as ::ffff:a.b.c.d. */
const unmapped = (address: string) => address.replace(/^::ffff:(?=\d+\.)/i, "");
const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

function proxyList(entries: string[]): BlockList {
  const list = new BlockList();
  for (const entry of entries) {
    const [, address = "", bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const width = isIP(address) === 6 ? 128 : 32;
    if (!isIP(address) || Number(bits ?? 0) > width)
      throw new OperatorError(
        `LOBBYSMITH_TRUSTED_PROXIES: "${entry}" is not an address or a range such as 10.0.0.0/8.`,
      );
    list.addSubnet(address, Number(bits ?? width), familyOf(address));
  }
  return list;
}

function openCountries(file: string) {
  return open<CountryResponse>(file).catch((cause: Error) => {
    throw new OperatorError(
      `LOBBYSMITH_GEOIP_FILE: ${file} cannot be read as an mmdb file (${cause.message}).`,
    );
  });
}

/** XX and ZZ are what proxies send for a visitor whom they cannot place. */
function countryCode(value: unknown): string | undefined {
  const code = typeof value === "string" ? value.trim().toUpperCase() : "";
  return /^(?!XX|ZZ)[A-Z]{2}$/.test(code) ? code : undefined;
}

export async function openNetwork({
  trustedProxies = [],
  countryHeader,
  geoipFile,
}: NetworkSettings): Promise<Network> {
  if (countryHeader && trustedProxies.length === 0)
    throw new OperatorError(
      "LOBBYSMITH_COUNTRY_HEADER needs LOBBYSMITH_TRUSTED_PROXIES: the header counts only from those addresses.",
    );
  const proxies = proxyList(trustedProxies);
  const countries = geoipFile ? await openCountries(geoipFile) : undefined;

  const trusts = (peer = "") =>
    trustedProxies.length > 0 && proxies.check(unmapped(peer), familyOf(unmapped(peer)));

  function lookUp(ip: string): string | undefined {
    // An IPv4-only file would answer for the first 32 bits of an IPv6 address.
    if (!countries || !isIP(ip) || isIP(ip) > countries.metadata.ipVersion) return undefined;
    return countryCode(countries.get(ip)?.country?.iso_code);
  }

  return {
    placesVisitors: Boolean(countryHeader || countries),
    trusts,
    visitor(request) {
      // Some load balancers forward an IPv4 address with its port.
      const ip = unmapped(request.ip ?? "").replace(/^([\d.]+):\d+$/, "$1");
      const told =
        countryHeader && trusts(request.socket.remoteAddress) && request.headers[countryHeader.toLowerCase()];
      return { ip: isIP(ip) ? ip : "", country: countryCode(told) ?? lookUp(ip) ?? null };
    },
  };
}
