import type { Sharp, SharpOptions } from "sharp";
import { LIMITS } from "../load/limits.ts";

/** sharp is slow to load, and a run whose images are all cached never needs it. */
export async function openImage(input: Buffer, options: SharpOptions = {}): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  return sharp(input, {
    limitInputPixels: LIMITS.imagePixels,
    autoOrient: true,
    failOn: "error",
    ...options,
  });
}
