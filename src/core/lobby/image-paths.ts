import type { BrandConfig } from "../generated/brand.ts";

type Images = BrandConfig["images"];

function fill(template: string, values: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name] ?? ""));
}

export function vendorIconPath(images: Images, vendor: string, active: boolean): string {
  return fill(images.vendorIcon, { vendor, state: active ? "ACTIVE" : "DEFAULT" });
}

export function vendorLogoPath(images: Images, vendor: string, tone: "WHITE" | "COLOR" | "PURPLE"): string {
  return fill(images.vendorLogo, { vendor, tone });
}

export function vendorCardPath(images: Images, vendor: string, gameType: string): string {
  return fill(images.vendorCard, { vendor, gameType: gameType === "LOTT" ? "ELOTT" : gameType });
}

/** Where a picture that the server names is found: at its own address, on the API's host, or on the image CDN. */
export function imageUrl(
  path: string,
  apiBase: string | undefined,
  imageBase: string | undefined,
): string | undefined {
  if (/^(https?:)?\/\/|^data:image\//i.test(path)) return path;
  if (!path || /^\w+:/.test(path)) return undefined;
  if (path.startsWith("/")) return (apiBase ?? "").replace(/\/$/, "") + path;
  return imageBase ? imageUrl(`${imageBase.replace(/\/$/, "")}/${path}`, apiBase, undefined) : undefined;
}
