import type { Surface } from "@gridcade/render-loop";
import type { Cell } from "../model/index.js";

const INK = "#0e1017";
/** In cells, from the middle of each end: what stands there stays in sight. */
const CLEARANCE = 0.55;

/** An arrow from a passage to its exit, thin and faint unless it is `full`. `pixel` is a CSS pixel's size in cells. */
export function drawLink(surface: Pick<Surface, "line">, from: Cell, to: Cell, pixel: number, full: boolean): void {
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const gap = Math.min(CLEARANCE, Math.hypot(from.x - to.x, from.y - to.y) / 4);
  const [byX, byY] = [gap * Math.cos(back), gap * Math.sin(back)];
  const [x, y] = [to.x + 0.5 + byX, to.y + 0.5 + byY];
  const barb = (full ? 12 : 7) * pixel;
  const draw = (colour: string, thickness: number, alpha: number): void => {
    const stroke = { lineWidth: thickness * pixel, alpha };
    surface.line(from.x + 0.5 - byX, from.y + 0.5 - byY, x, y, colour, stroke);
    for (const angle of [back - 0.45, back + 0.45])
      surface.line(x, y, x + barb * Math.cos(angle), y + barb * Math.sin(angle), colour, stroke);
  };
  draw(INK, full ? 4 : 1, full ? 1 : 0.3);
  if (full) draw("#fff", 2, 1);
}
