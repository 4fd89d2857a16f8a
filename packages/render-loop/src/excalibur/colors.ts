import { Color } from "excalibur";
import { readColor } from "../backend/css-color.js";
import { memoize } from "../backend/memoize.js";

export const toColor: (css: string) => Color = /* @__PURE__ */ memoize((css) => {
  const [red, green, blue, alpha] = readColor(css);
  return new Color(red, green, blue, alpha / 255);
});
