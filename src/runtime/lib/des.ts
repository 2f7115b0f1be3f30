// DES, only because backends demand it. Import this on first use: it weighs 8 KB.
import core from "crypto-js/core.js";
import base64 from "crypto-js/enc-base64.js";
import ecb from "crypto-js/mode-ecb.js";
import "crypto-js/tripledes.js";

/** ECB with PKCS#7 padding, from base64. Gives an empty string for anything else. */
export function desDecrypt(ciphertext: string, key: string): string {
  try {
    const params = core.lib.CipherParams.create({ ciphertext: base64.parse(ciphertext) });
    return core.DES.decrypt(params, core.enc.Utf8.parse(key), { mode: ecb }).toString(core.enc.Utf8);
  } catch {
    return "";
  }
}

export function desEncrypt(text: string, key: string): string {
  return core.DES.encrypt(text, core.enc.Utf8.parse(key), { mode: ecb }).ciphertext.toString(base64);
}
