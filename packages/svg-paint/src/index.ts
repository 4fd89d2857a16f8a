export { createPen, gleam, inked, type Material, material, type Pen, shaded } from "./cel-shading.js";
export { at, type Drawing, faded, flat, glow, markup, type Placement, swung, times, within } from "./drawing.js";
export { scatter } from "./scatter.js";
export {
  around,
  boulder,
  box,
  capsule,
  cloud,
  fullTurn,
  oval,
  type Point,
  polygon,
  polyline,
  type Shape,
  star,
} from "./shapes.js";
export { svgDocument } from "./svg-document.js";
