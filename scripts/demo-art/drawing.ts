import { createHash } from "node:crypto";

/** A colour, optionally with its opacity. */
export type Stop = string | [colour: string, opacity: number];

/** Joins markup and rounds every number in it, because digits are most of a file's size. */
export function svg(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const text = (value: string | number) =>
    typeof value === "string" ? value : String(Number(value.toFixed(Math.abs(value) < 10 ? 2 : 0)));
  return parts.reduce((out, part, i) => out + text(values[i - 1] ?? "") + part);
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: Math.round(count) }, (_, index) => draw(index)).join("");
}

export function place(markup: string, x: number, y: number, scale = 1, turn = 0): string {
  const steps = [
    svg`translate(${x} ${y})`,
    scale === 1 ? "" : svg`scale(${scale})`,
    turn ? svg`rotate(${turn})` : "",
  ];
  const transform = `transform="${steps.join("")}"`;
  // A lone reference takes the transform itself, which saves a group.
  return /^<use href="#\w+"\/>$/.test(markup)
    ? markup.replace("/>", ` ${transform}/>`)
    : `<g ${transform}>${markup}</g>`;
}

export function polar(radius: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return svg`${Math.sin(angle) * radius} ${-Math.cos(angle) * radius}`;
}

export function star(points: number, outer: number, inner: number): string {
  return `M${times(points * 2, (i) => `${polar(i % 2 ? inner : outer, (i * 180) / points)} `)}z`;
}

export function lookUp<T>(table: Record<string, T>, name: string, kind: string): T {
  const found = table[name];
  if (found === undefined)
    throw new Error(`Unknown ${kind} "${name}". Use one of: ${Object.keys(table).join(", ")}.`);
  return found;
}

function stops(colours: Stop[]): string {
  return colours
    .map((stop, i) => {
      const [colour, opacity] = typeof stop === "string" ? [stop, 1] : stop;
      const fade = opacity < 1 ? svg` stop-opacity="${opacity}"` : "";
      return svg`<stop${i ? svg` offset="${i / (colours.length - 1)}"` : ""} stop-color="${colour}"${fade}/>`;
    })
    .join("");
}

/** One SVG file in the making: its shared definitions, and dice that its seed fixes. */
export class Drawing {
  readonly #ids = new Map<string, string>();
  #state: number;

  constructor(seed: string) {
    this.#state = (createHash("sha256").update(seed).digest().readUInt32BE() % 2147483646) + 1;
  }

  between(low: number, high: number): number {
    this.#state = (this.#state * 48271) % 2147483647;
    return low + (this.#state / 2147483647) * (high - low);
  }

  pick<T>(choices: readonly [T, ...T[]]): T {
    return choices[Math.floor(this.between(0, choices.length))] ?? choices[0];
  }

  /** Stores an element once, however often it is asked for, and returns `#id`. */
  define(element: string): string {
    const id = this.#ids.get(element) ?? this.#ids.size.toString(36);
    this.#ids.set(element, id);
    return `#_${id}`;
  }

  use(markup: string): string {
    return `<use href="${this.define(`<g>${markup}</g>`)}"/>`;
  }

  linear(colours: Stop[], geometry = 'x2="0" y2="1"'): string {
    return `url(${this.define(`<linearGradient ${geometry}>${stops(colours)}</linearGradient>`)})`;
  }

  radial(colours: Stop[], geometry = ""): string {
    return `url(${this.define(`<radialGradient ${geometry}>${stops(colours)}</radialGradient>`)})`;
  }

  /** A gradient stands in for a blur, which cheap phones draw slowly. */
  glow(colour: string, x: number, y: number, rx: number, ry = rx, strength = 0.9): string {
    const fill = this.radial([
      [colour, strength],
      [colour, strength * 0.4],
      [colour, 0],
    ]);
    return svg`<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
  }

  /** Without a size, the picture takes the shape of whatever box shows it. */
  file(body: string, size?: [width: number, height: number]): string {
    const box = size ? ` width="${size[0]}" height="${size[1]}" viewBox="0 0 ${size.join(" ")}"` : "";
    const defs = [...this.#ids].map(([element, id]) => element.replace(/^<\w+/, `$& id="_${id}"`)).join("");
    return `<svg xmlns="http://www.w3.org/2000/svg"${box} stroke-linejoin="round"><defs>${defs}</defs>${body}</svg>\n`;
  }
}
