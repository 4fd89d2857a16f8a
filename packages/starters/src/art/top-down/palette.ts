import type { Palette } from "../png.js";

/** Each line is one material, from light to dark. */
// biome-ignore format: a ramp a line
export const PALETTE: Palette = {
  k: "#191329",
  w: "#fffaec", W: "#d9cdb8",
  y: "#ffe066", O: "#ffab3d", o: "#e8652b",
  F: "#ffd2a6", f: "#dd9874",
  T: "#7df0c4", t: "#2fbf9c", u: "#1d7f7e",
  M: "#ff7d6b", m: "#d93a4a", r: "#8f2447",
  s: "#cbd5e8", S: "#8a96ba",
  E: "#dba96e", e: "#a8703f", d: "#66402f",
  A: "#e3cfae", a: "#d4bc98", c: "#c2a783", C: "#a68a6c",
  B: "#e8a587", b: "#c97a6a", n: "#a85d5f", N: "#693c52",
  X: "#372e4d", x: "#2c2440",
  G: "#9bd96b", g: "#69b85a", h: "#529e55", H: "#38855c",
  1: "#d5fbff", 2: "#6fdcff", 3: "#35a0f0", 4: "#2a62c9",
};
