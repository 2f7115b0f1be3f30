// Pictures travel as raw bytes, so their two routes are outside the endpoint table.

/** POST a picture here for its `{id}`. Its owner reads it back at `<path>/<id>`. */
export const UPLOADS_PATH = "/wps/uploads";
export const UPLOAD_BYTES = 5 * 1024 * 1024;
export const UPLOADS_AT_ONCE = 3;

/** By the first bytes: a file's name and its declared type prove nothing. */
export function pictureType(head: Uint8Array): "image/png" | "image/jpeg" | undefined {
  const startsWith = (...bytes: number[]) => bytes.every((byte, index) => head[index] === byte);
  if (startsWith(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)) return "image/png";
  return startsWith(0xff, 0xd8, 0xff) ? "image/jpeg" : undefined;
}
