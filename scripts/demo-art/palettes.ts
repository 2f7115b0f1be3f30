import { formatHex, interpolate } from "culori";
import { lookUp } from "./drawing.ts";

export interface Palette {
  deep: string;
  mid: string;
  bright: string;
  glow: string;
  /** Stands out against the other four. */
  accent: string;
}

const palette = (deep: string, mid: string, bright: string, glow: string, accent: string): Palette => ({
  deep,
  mid,
  bright,
  glow,
  accent,
});

const PALETTES: Record<string, Palette> = {
  crimson: palette("#2b020c", "#9c0b28", "#f5383f", "#ffd08a", "#12a37f"),
  ember: palette("#2a0703", "#ad2a05", "#ff8416", "#ffe98a", "#7a1fd0"),
  amber: palette("#2e1403", "#a85a08", "#f7b32b", "#fff4c2", "#0b86c9"),
  lime: palette("#06260c", "#2b8514", "#93d92b", "#f6ffb0", "#e8336d"),
  emerald: palette("#021d16", "#066b45", "#19c47c", "#d5ffb8", "#e0263c"),
  teal: palette("#021f2b", "#04707f", "#17d0c4", "#d4fff0", "#f0562b"),
  ice: palette("#08204d", "#2277cf", "#6fd3ff", "#f0fdff", "#e8337d"),
  ocean: palette("#03113a", "#0a45b0", "#1c9df5", "#b5f3ff", "#f0462b"),
  indigo: palette("#090726", "#2a2094", "#5f63f7", "#b9dcff", "#f0309a"),
  violet: palette("#17042f", "#5a14a8", "#ad4bf7", "#ffcbf5", "#f03a6b"),
  magenta: palette("#290429", "#960f78", "#f73cb0", "#ffd6c9", "#1691e8"),
  rose: palette("#4a0a3c", "#dc3a86", "#ff92bd", "#fff3dc", "#7a3cf0"),
  sunset: palette("#290a38", "#b32560", "#ff8248", "#ffe9a0", "#0fa3a8"),
};

export const GOLD = ["#fffbd6", "#ffd84a", "#f09a12", "#ffd35c"];

export const paletteNamed = (name: string): Palette => lookUp(PALETTES, name, "palette");

export const mix = (from: string, to: string, share: number): string =>
  formatHex(interpolate([from, to])(share));
