import { type Draw, forEachVisibleCell } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/excalibur";
import type { Crowd, Stage, Work } from "./crowd.js";
import { FRAMES, HEIGHT, MAP, MAP_SIDE, newCanvas, paintAtlas, TILE, WIDTH } from "./crowd.js";

const GROUND = MAP.map((row) => row.map((at) => FRAMES[at]?.name));

const drawPlain: Draw<Crowd> = (surface, { bodies }) => {
  for (const { frame, x, y } of bodies) surface.sprite(frame, x, y);
};

const drawRotated: Draw<Crowd> = (surface, { bodies }) => {
  for (const { frame, x, y, rotation, tint } of bodies) surface.sprite(frame, x, y, { rotation, tint });
};

const drawOnMap: Draw<Crowd> = (surface, { bodies, left, top }) => {
  surface.camera({ x: left + WIDTH / 2, y: top + HEIGHT / 2, zoom: 1 });
  forEachVisibleCell(surface, { columns: MAP_SIDE, rows: MAP_SIDE, size: TILE }, (column, row) =>
    surface.tile(GROUND[row]?.[column] as string, column, row, TILE),
  );
  for (const { frame, x, y } of bodies) {
    surface.layer(y);
    surface.sprite(frame, x, y);
  }
};

export async function ours(crowd: Crowd, { rotated, onMap }: Work): Promise<Stage> {
  const view = createView({
    canvas: newCanvas(),
    atlases: [{ image: paintAtlas(), frames: Object.fromEntries(FRAMES.map(({ name, ...frame }) => [name, frame])) }],
    draw: onMap ? drawOnMap : rotated ? drawRotated : drawPlain,
  });
  await view.ready;
  const clock = view.engine.debug.useTestClock();
  return {
    canvas: view.canvas,
    render() {
      view.draw(crowd);
      clock.step(1000 / 60);
    },
  };
}
