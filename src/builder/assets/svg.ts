import { SaxesParser, type SaxesTagNS } from "saxes";
import { escapeHtml } from "../site/html.ts";

export interface CleanSvg {
  svg: string;
  width: number;
  height: number;
  /** What was taken out that could have run or fetched something. */
  removed: string[];
}

const SVG = "http://www.w3.org/2000/svg";
const XLINK = "http://www.w3.org/1999/xlink";
const MAX_DEPTH = 200;
const DRAWING =
  /^(svg|g|a|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z][A-Za-z]+|animate|animateMotion|animateTransform|mpath|set|view)$/;
const LOCAL =
  /^\s*(#|data:image\/(png|jpe?g|gif|webp|avif)[;,]|data:(font|application)\/[\w-]*(woff2?|ttf|otf)[;,])/i;
const UNITS: Record<string, number> = {
  "": 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};

function pixels(length: string | undefined): number {
  const [, amount, unit = ""] = /^\s*([\d.]+)([a-z]*)\s*$/.exec(length ?? "") ?? [];
  return Number(amount) * (UNITS[unit] ?? NaN);
}

function sizeOf({ attributes }: SaxesTagNS): [number, number] {
  const [, , boxWidth = 0, boxHeight = 0] =
    attributes.viewBox?.value
      .trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  const [width, height] = [pixels(attributes.width?.value), pixels(attributes.height?.value)];
  if (width > 0 && height > 0) return [width, height];
  if (boxWidth > 0 && boxHeight > 0) return [boxWidth, boxHeight];
  throw new Error("it has neither a viewBox nor a width and height");
}

/** Rewrites an SVG from an allow-list, so that nothing runs or loads even when it is opened as a page. */
export function cleanSvg(text: string): CleanSvg {
  const parser = new SaxesParser({
    xmlns: true,
    defaultXMLVersion: "1.0",
    additionalNamespaces: { xlink: XLINK },
  });
  const removed = new Set<string>();
  const open: (string | undefined)[] = [];
  let size: [number, number] | undefined;
  let svg = "";
  let style = "";

  function cleanCss(css: string): string {
    // Without backslashes, no keyword can be spelled in disguise.
    return css
      .replaceAll("\\", "")
      .replace(/@import[^;]*;?|image-set\(|url\(\s*["']?([^)]*)\)?/gi, (whole, target?: string) => {
        if (target !== undefined && LOCAL.test(target)) return whole;
        removed.add("a reference to another file");
        return whole.startsWith("@") ? " " : "none";
      });
  }

  function attributesOf(tag: SaxesTagNS): string {
    const kept = new Map<string, string>();
    for (const { uri, local, name, value } of Object.values(tag.attributes)) {
      if (/^on/i.test(local)) removed.add(local);
      else if (local === "href" && !LOCAL.test(value)) removed.add("a link to another file");
      else if (local === "href") kept.set("href", value);
      else if (name === "xml:space" || (uri === "" && local !== "xmlns")) kept.set(name, cleanCss(value));
    }
    if (!size) {
      size = sizeOf(tag);
      kept.set("xmlns", SVG);
      // Without a viewBox the picture would be cropped, not scaled.
      if (!kept.has("viewBox")) kept.set("viewBox", `0 0 ${size.join(" ")}`);
    }
    return [...kept].map(([name, value]) => ` ${name}="${escapeHtml(value)}"`).join("");
  }

  // Illustrator names its namespaces through entities. Only short, plain ones are read.
  parser.on("doctype", (doctype) => {
    for (const [, name = "", value = ""] of doctype.matchAll(/<!ENTITY\s+(\w+)\s+"([^"&<]{0,200})"/g))
      parser.ENTITIES[name] = value;
  });
  parser.on("opentag", (tag) => {
    const own = tag.uri === SVG || tag.uri === "";
    if (open.length === 0 && !(own && tag.local === "svg")) throw new Error("it is not an SVG");
    if (open.length >= MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`);
    const rewires = /href|^\s*on/i.test(tag.attributes.attributeName?.value ?? "");
    const parentKept = open.length === 0 || (open.at(-1) !== undefined && open.at(-1) !== "style");
    const keep = parentKept && own && DRAWING.test(tag.local) && !rewires;
    if (rewires || /^(script|foreignObject|iframe)$/i.test(tag.local)) removed.add(`<${tag.local}>`);
    if (keep) svg += `<${tag.local}${attributesOf(tag)}>`;
    open.push(keep ? tag.local : undefined);
  });
  const onText = (content: string) => {
    if (open.at(-1) === "style") style += content;
    else if (open.at(-1)) svg += escapeHtml(content);
  };
  parser.on("text", onText);
  parser.on("cdata", onText);
  parser.on("closetag", () => {
    const name = open.pop();
    if (name === "style") [svg, style] = [svg + escapeHtml(cleanCss(style)), ""];
    if (name) svg += `</${name}>`;
  });
  parser.write(text.trim()).close();

  const [width = 1, height = 1] = size?.map((side) => Math.max(1, Math.round(side))) ?? [];
  return { svg, width, height, removed: [...removed] };
}
