export type Hue = "steel" | "cyan" | "cobalt" | "scarlet" | "violet" | "magenta" | "coral" | "amber" | "lime";

export interface Ramp {
  readonly light: string;
  readonly mid: string;
  readonly dark: string;
}

/** Outlines and shadows are the colour of space itself. */
export const ink = "#0b0d26";

/** The ship and all shots are blue and white, and the second ship scarlet and white. No enemy is either. */
export const palette: Readonly<Record<Hue, Ramp>> = {
  steel: { light: "#ffffff", mid: "#e8f0ff", dark: "#92a6da" },
  cyan: { light: "#d9fdff", mid: "#3fe0ff", dark: "#1283d8" },
  cobalt: { light: "#7db2ff", mid: "#3566f0", dark: "#1b2678" },
  scarlet: { light: "#ff9d7a", mid: "#f5301e", dark: "#8f0f1c" },
  violet: { light: "#d5b8ff", mid: "#8d5cf6", dark: "#3c2088" },
  magenta: { light: "#ffc2f4", mid: "#f553d4", dark: "#9220a8" },
  coral: { light: "#ffc4bb", mid: "#ff5468", dark: "#b81c4d" },
  amber: { light: "#fff4b8", mid: "#ffb830", dark: "#e85d1c" },
  lime: { light: "#efffb5", mid: "#8fee48", dark: "#179a62" },
};
