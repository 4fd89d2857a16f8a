import type { Palette } from "../png.js";

/** Each line is one material, from light to dark. */
// biome-ignore format: a ramp a line
export const PALETTE: Palette = {
  k: "#2b1d3a",
  w: "#fffaec", W: "#e8cdb5",
  y: "#ffdb4d", O: "#ffb454", o: "#f7852b", r: "#c9502b",
  G: "#b4e65c", g: "#6cc447", h: "#3c9a4e", H: "#25654c",
  E: "#dba066", e: "#b5744a", d: "#94573f", D: "#6b3d3b", x: "#52303c",
  B: "#9be6f7", b: "#42a5e8", n: "#2f72c8",
  P: "#c99cf7", p: "#8d55d6", q: "#5a389e",
  M: "#ffa3ae", m: "#e8434f", u: "#a82a50",
  s: "#b9c4da", S: "#767fa6",
  1: "#ffc2e2", 2: "#ff6fb5", 3: "#e23a92", 4: "#a0257a",
  // The distance is pale and has no outline, so that nothing there looks solid.
  c: "#ffffff", C: "#dcf1fc",
  A: "#a9cff0", a: "#86b4e3",
  L: "#a5e0c0", l: "#8bd0b6",
  T: "#84cf9c", t: "#6cbd96", v: "#5bab90",
};
