import { type Point, polygon } from "@gridcade/svg-paint";

/** The `d` of an SVG path. */
export type Outline = string;

export function spell([x, y]: Point): string {
  return `${+x.toFixed(2)} ${+y.toFixed(2)}`;
}

/** Points spaced evenly round an ellipse, clockwise from the top; `phase` turns them by a share of one space. */
export function around(x: number, y: number, rx: number, ry: number, count: number, phase = 0): Point[] {
  return [...Array(count).keys()].map((index) => {
    const angle = ((index + phase) / count) * 2 * Math.PI;
    return [x + rx * Math.sin(angle), y - ry * Math.cos(angle)];
  });
}

export function disc(x: number, y: number, rx: number, ry: number = rx): Outline {
  const half = `A${rx} ${ry} 0 0 1`;
  return `M${spell([x, y - ry])}${half} ${spell([x, y + ry])}${half} ${spell([x, y - ry])}Z`;
}

export function discs(centres: readonly Point[], rx: number, ry: number = rx): Outline {
  return centres.map(([x, y]) => disc(x, y, rx, ry)).join("");
}

export function slab(x: number, y: number, width: number, height: number, r: number): Outline {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const bend = `a${r} ${r} 0 0 1`;
  return `M${x + r} ${y}h${across}${bend} ${r} ${r}v${down}${bend} ${-r} ${r}h${-across}${bend} ${-r} ${-r}v${-down}${bend} ${r} ${-r}Z`;
}

/** A scalloped ellipse: foliage, petals, smoke. */
export function cloud(x: number, y: number, rx: number, ry: number, lobes: number, phase = 0.5): Outline {
  const dents = around(x, y, rx, ry, lobes, phase);
  const arcs = dents.map((from, index) => {
    const to = dents[(index + 1) % lobes] ?? from;
    const radius = 0.59 * Math.hypot(to[0] - from[0], to[1] - from[1]);
    return `${index === 0 ? `M${spell(from)}` : ""}A${spell([radius, radius])} 0 0 1 ${spell(to)}`;
  });
  return `${arcs.join("")}Z`;
}

export function star(x: number, y: number, radius: number): Outline {
  const dents = around(x, y, radius * 0.52, radius * 0.52, 5, 0.5);
  return polygon(around(x, y, radius, radius, 5).flatMap((tip, index) => [tip, dents[index] ?? tip]));
}

export function twinkle(x: number, y: number, r: number): Outline {
  const k = r * 0.16;
  return `M${x} ${y - r}Q${x + k} ${y - k} ${x + r} ${y}Q${x + k} ${y + k} ${x} ${y + r}Q${x - k} ${y + k} ${x - r} ${y}Q${x - k} ${y - k} ${x} ${y - r}Z`;
}

export function heart(x: number, y: number, r: number): Outline {
  const at = (dx: number, dy: number): string => spell([x + dx * r, y + dy * r]);
  return `M${at(0, 0.9)}C${at(-1.7, -0.1)} ${at(-0.7, -1.45)} ${at(0, -0.5)}C${at(0.7, -1.45)} ${at(1.7, -0.1)} ${at(0, 0.9)}Z`;
}

export function ovoid(x: number, y: number, height: number): Outline {
  const at = (dx: number, dy: number): string => spell([x + dx * height, y + dy * height]);
  return `M${at(0, -0.5)}C${at(0.22, -0.5)} ${at(0.39, -0.14)} ${at(0.39, 0.11)}C${at(0.39, 0.35)} ${at(0.22, 0.5)} ${at(0, 0.5)}C${at(-0.22, 0.5)} ${at(-0.39, 0.35)} ${at(-0.39, 0.11)}C${at(-0.39, -0.14)} ${at(-0.22, -0.5)} ${at(0, -0.5)}Z`;
}
