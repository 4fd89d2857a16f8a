import type { Surface } from "@gridcade/render-loop";
import { ensureFinite } from "../finite.js";

const [WIDTH, HEIGHT] = [1280, 720];

/** Draws one frame on a surface that keeps nothing, and refuses what no backend could draw. */
export function drawUnseen(draw: (surface: Surface) => void, time: number): void {
  const visible = { left: 0, top: 0, right: WIDTH, bottom: HEIGHT };
  let marks = 0;
  const mark =
    (kind: string) =>
    (...values: unknown[]): void => {
      marks++;
      ensureFinite(values, `the arguments of a ${kind}`);
      const [name] = values;
      if (typeof name === "string" && /undefined|NaN/.test(name)) throw new Error(`a ${kind} is called "${name}"`);
    };
  draw({
    width: WIDTH,
    height: HEIGHT,
    time,
    visible,
    camera({ x, y, zoom } = { x: WIDTH / 2, y: HEIGHT / 2, zoom: 1 }) {
      const [across, down] = [WIDTH / 2 / zoom, HEIGHT / 2 / zoom];
      Object.assign(visible, { left: x - across, right: x + across, top: y - down, bottom: y + down });
      ensureFinite(visible, "what the camera shows");
    },
    layer: (layer) => ensureFinite(layer, "a layer"),
    sprite: mark("sprite"),
    tile: mark("tile"),
    rect: mark("rect"),
    circle: mark("circle"),
    line: mark("line"),
    text: mark("text"),
    measureText: (text) => ({ width: 0, height: 0, lines: [text] }),
  });
  if (marks === 0) throw new Error("a frame shows nothing");
}
