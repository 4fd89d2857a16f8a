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
  A: "#7f7e99", a: "#73718e", c: "#686583", C: "#585473",
  B: "#b0949a", b: "#8f7484", n: "#735a73", N: "#46364f",
  X: "#372e4d", x: "#2c2440",
  g: "#6f9a78", h: "#587a6c",
  1: "#d5fbff", 2: "#6fdcff", 3: "#35a0f0", 4: "#2a62c9",
};
