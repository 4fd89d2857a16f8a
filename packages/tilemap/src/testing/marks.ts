import { atlasesOf, drawMap } from "../index.js";

/** What `drawMap` draws: each mark's frame, with its image, and the box that it fills before any rotation. */
export function marksOf(
  map,
  { time = 0, visible = { left: -999, top: -999, right: 999, bottom: 999 }, ...options } = {},
) {
  const frames = new Map(
    atlasesOf(map, (path) => path).flatMap(({ frames, ...atlas }) =>
      Object.entries(frames).map(([name, frame]) => [name, { ...frame, ...atlas }]),
    ),
  );
  const marks = [];
  const surface = {
    time,
    visible,
    rect: (x, y, width, height, color) => marks.push({ color, box: [x, y, width, height] }),
    tile(name, column, row, width, { height, ...look }) {
      const exact = (value) => Math.round(value * 1e6) / 1e6 + 0;
      marks.push({ ...look, frame: frames.get(name), box: [column * width, row * height, width, height].map(exact) });
    },
    sprite(name, x, y, { scaleX, scaleY, ...look }) {
      const frame = frames.get(name);
      const [width, height] = [frame.width * scaleX, frame.height * scaleY];
      marks.push({ ...look, frame, box: [x - width / 2, y - height / 2, width, height] });
    },
  };
  drawMap(surface, map, { background: false, ...options });
  return marks;
}
