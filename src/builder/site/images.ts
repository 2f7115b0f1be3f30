import type { SiteImage } from "../../core/site.ts";
import type { ImageAsset } from "../assets/image.ts";
import { openImage } from "../assets/sharp.ts";
import type { Cache } from "../cache.ts";
import type { SiteFiles } from "./site-files.ts";

const WIDTHS = [240, 480, 800, 1280];
const WIDEST = 1920;
const WEBP_TALLEST = 16_383;
const WEBP = { quality: 80, alphaQuality: 90, effort: 4, smartSubsample: true };

export async function addImage(
  files: SiteFiles,
  cache: Cache,
  name: string,
  image: ImageAsset,
): Promise<SiteImage> {
  if (image.vector)
    return { src: files.addAsset(name, "svg", image.bytes), width: image.width, height: image.height };

  const width = Math.min(image.width, WIDEST, Math.ceil(((WEBP_TALLEST - 100) * image.width) / image.height));
  const widths = [...WIDTHS.filter((own) => own < width * 0.85), width];
  const encoded = await Promise.all(
    widths.map((own) =>
      cache(["webp", WEBP, image.hash, own], async () =>
        (await openImage(image.bytes, { animated: true })).resize({ width: own }).webp(WEBP).toBuffer(),
      ),
    ),
  );
  const urls = encoded.map((content) => files.addAsset(name, "webp", content));
  return {
    src: urls.at(-1) ?? "",
    ...(urls.length > 1 && { srcSet: urls.map((url, index) => `${url} ${widths[index]}w`).join(", ") }),
    width,
    height: Math.max(1, Math.round((image.height * width) / image.width)),
  };
}
