const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Letters and digits. Unlike randomUUID, it works on a page that is not served over TLS. */
export function randomText(length: number): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(length)),
    (n) => ALPHABET[n % ALPHABET.length],
  ).join("");
}
