// The des-rsa envelope. It adds no secrecy: TLS is the protection.
// No backend's description confirms these details, so they are kept together: a 16-character secret whose first
// 8 bytes are the DES key, and that secret reversed under unpadded RSA, in hex.
import type { BrandConfig } from "../../../core/generated/brand.ts";
import { desEncrypt } from "../des.ts";
import { randomText } from "../random.ts";
import { ApiError } from "./error.ts";

/** WebCrypto has no unpadded RSA. The exponent 65537 is sixteen squarings and one multiplication. */
function rsa(text: string, modulusHex: string): string {
  const modulus = BigInt(`0x${modulusHex}`);
  const message = [...text].reduce((sum, letter) => sum * 256n + BigInt(letter.charCodeAt(0)), 0n);
  let power = message;
  for (let step = 0; step < 16; step++) power = (power * power) % modulus;
  return ((power * message) % modulus).toString(16).padStart(modulus.toString(16).length, "0");
}

export function seal(json: string, modulusHex: string, form: BrandConfig["api"]["encryptedBody"]) {
  if (!/^[\da-f]{64,}$/i.test(modulusHex)) throw new ApiError("unknown");
  const secret = randomText(16);
  const value = desEncrypt(json, secret.slice(0, 8));
  return {
    headers: {
      Encryption: rsa([...secret].reverse().join(""), modulusHex),
      "Content-Type": form === "bare" ? "text/plain" : "application/json",
    },
    body: form === "bare" ? value : JSON.stringify({ value }),
  };
}
