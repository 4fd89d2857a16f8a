import { scatter } from "./scatter.js";

/** SVG path data for one closed contour that does not cross itself, which is what cel shading needs. */
export type Shape = string;
export type Point = readonly [x: number, y: number];

export const fullTurn = 2 * Math.PI;

const pair = ([x, y]: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** The point at a fraction of a turn around an ellipse, clockwise from the right. */
export function around(turns: number, rx: number, ry: number = rx): Point {
  return [Math.cos(turns * fullTurn) * rx, Math.sin(turns * fullTurn) * ry];
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(pair).join("L")}`;
}

export function polygon(points: readonly Point[]): Shape {
  return `${polyline(points)}Z`;
}

export function oval(x: number, y: number, rx: number, ry: number = rx): Shape {
  return `M${pair([x - rx, y])}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0Z`;
}

export function box(x: number, y: number, width: number, height: number, radius = 2): Shape {
  const corner = `a${radius} ${radius} 0 0 1`;
  const [w, h, r] = [width - 2 * radius, height - 2 * radius, radius];
  return `M${x + r} ${y}h${w}${corner} ${r} ${r}v${h}${corner} ${-r} ${r}h${-w}${corner} ${-r} ${-r}v${-h}${corner} ${r} ${-r}Z`;
}

/** A limb or a pole: round at both ends, and tapered when the radii differ. */
export function capsule([x1, y1]: Point, [x2, y2]: Point, r1: number, r2: number = r1): Shape {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [nx, ny] = [(y2 - y1) / length, (x1 - x2) / length];
  const start = (side: number): string => pair([x1 + nx * r1 * side, y1 + ny * r1 * side]);
  const end = (side: number): string => pair([x2 + nx * r2 * side, y2 + ny * r2 * side]);
  return `M${start(1)}L${end(1)}A${r2} ${r2} 0 0 1 ${end(-1)}L${start(-1)}A${r1} ${r1} 0 0 1 ${start(1)}Z`;
}

export function star(x: number, y: number, outer: number, inner: number, points = 5): Shape {
  return polygon(
    Array.from({ length: points * 2 }, (_, i): Point => {
      const [dx, dy] = around(i / (points * 2) - 0.25, i % 2 ? inner : outer);
      return [x + dx, y + dy];
    }),
  );
}

/** A scalloped ellipse, for foliage, smoke and fur. */
export function cloud(x: number, y: number, rx: number, ry: number, lobes = 7, seed = 0): Shape {
  const point = (i: number): Point => {
    const [dx, dy] = around((i + scatter(seed, i % lobes) * 0.4) / lobes, rx, ry);
    return [x + dx, y + dy];
  };
  const arcs = Array.from({ length: lobes }, (_, i) => {
    const [from, to] = [point(i), point(i + 1)];
    const radius = (Math.hypot(to[0] - from[0], to[1] - from[1]) * 0.57).toFixed(2);
    return `A${radius} ${radius} 0 0 1 ${pair(to)}`;
  });
  return `M${pair(point(0))}${arcs.join("")}Z`;
}

/** An uneven polygon with worn corners. */
export function boulder(x: number, y: number, rx: number, ry: number, seed = 0): Shape {
  const sides = 7;
  const corner = (i: number): Point => {
    const k = i % sides;
    const size = 0.98 + scatter(seed, k + sides) * 0.16;
    const [dx, dy] = around((k + scatter(seed, k) * 0.45) / sides, rx * size, ry * size);
    return [x + dx, y + dy];
  };
  const towards = (a: Point, b: Point): string => pair([a[0] + (b[0] - a[0]) * 0.2, a[1] + (b[1] - a[1]) * 0.2]);
  const corners = Array.from({ length: sides }, (_, i) => {
    const here = corner(i + 1);
    return `${towards(here, corner(i))}Q${pair(here)} ${towards(here, corner(i + 2))}`;
  });
  return `M${corners.join("L")}Z`;
}
