import { safeLink } from "../../../core/links.ts";
import type { ServiceChannel } from "../../../core/lobby/view.ts";
import { desDecrypt } from "../../lib/des.ts";

const KEY_LENGTH = 8;

/** A server's path is ciphertext followed by its key. One that gives no safe address gives nothing. */
export function serviceAddress(channel: ServiceChannel): string | undefined {
  const address =
    "url" in channel
      ? channel.url
      : desDecrypt(channel.path.slice(0, -KEY_LENGTH), channel.path.slice(-KEY_LENGTH));
  const link = safeLink(address);
  return link?.kind === "external" ? link.href : undefined;
}
