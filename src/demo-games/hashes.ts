// Not WebCrypto: a demo that is reached over plain HTTP has none.
import { hmac as keyed } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Hmac } from "../core/demo-games/fair.ts";

export const hmac: Hmac = (key, message) => keyed(sha256, utf8ToBytes(key), utf8ToBytes(message));
export const hashOf = (seed: string) => bytesToHex(sha256(utf8ToBytes(seed)));
export const newKey = () => bytesToHex(randomBytes(16));
