import type { Place } from "../reading/place.js";
import { quoted, Refusal } from "../reading/refusal.js";

/** Tiled's `#rrggbb` or `#aarrggbb` as CSS, which has the alpha last. */
export function colorOf(text: string, what: string, place: Place): string {
  const [, alpha = "ff", color] = /^#?([\da-f]{2})?([\da-f]{6})$/.exec(text.trim().toLowerCase()) ?? [];
  if (color) return `#${color}${alpha === "ff" ? "" : alpha}`;
  throw new Refusal("bad-value", `${what}: ${quoted(text)} should be a colour, #rrggbb or #aarrggbb`, { place });
}

/** Red, green, blue and alpha of what `colorOf` gives, each from 0 to 1. */
export function channelsOf(color: string): number[] {
  return [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2) || "ff", 16) / 255);
}

export function opaqueColor(channels: readonly number[]): string {
  const hex = (channel: number): string =>
    Math.round(255 * channel)
      .toString(16)
      .padStart(2, "0");
  return `#${channels.slice(0, 3).map(hex).join("")}`;
}
