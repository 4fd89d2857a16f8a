import type { Surface } from "@gridcade/render-loop";

/** A surface that draws nothing, to time a view's own work with no browser. */
export function blankSurface(width: number, height: number): Surface {
  const visible = { left: 0, top: 0, right: width, bottom: height };
  const nothing = (): void => {};
  return {
    ...{ width, height, visible, time: 0 },
    ...{ layer: nothing, sprite: nothing, tile: nothing, rect: nothing, circle: nothing, line: nothing, text: nothing },
    camera({ x, y, zoom } = { x: width / 2, y: height / 2, zoom: 1 }) {
      const [across, down] = [width / 2 / zoom, height / 2 / zoom];
      Object.assign(visible, { left: x - across, right: x + across, top: y - down, bottom: y + down });
    },
  };
}
