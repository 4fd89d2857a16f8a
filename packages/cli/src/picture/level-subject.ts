import { setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { drawLevelThrough, framePicture } from "@gridcade/game-tower-defense/view";
import { createRun } from "@gridcade/render-loop";
import type { LevelInput } from "../files/level-inputs.js";
import { readLevel } from "../formats/read-level.js";
import type { FileReport } from "../reports/file-report.js";
import { levelSprite } from "./level-sprites.js";
import type { Subject } from "./picture.js";
import { StampStore } from "./stamp-store.js";

const stamps = new StampStore(levelSprite);
const PARTS = { road: "the road and its surroundings", start: "the start of the road" };

/** A level as the game shows it before its first wave. */
export function readSubject(input: Pick<LevelInput, "path" | "read">): Subject | FileReport {
  const read = readLevel(input);
  if ("diagnostics" in read) return read;

  const { state } = createRun(towerDefense, { setup: setupFor(read.level) });
  const { board } = state.world;
  const { shows, left, top, right, bottom } = framePicture(board);
  const camera = { x: (left + right) / 2, y: (top + bottom) / 2, zoom: 1 };
  return {
    size: { width: right - left, height: bottom - top },
    tile: { width: 64, height: 64 },
    limit: { above: 4096, fit: 4096 },
    stamps,
    note:
      shows === "board"
        ? undefined
        : `the board is ${board.width} x ${board.height} tiles, so the picture shows only ${PARTS[shows]}`,
    draw: (surface) => drawLevelThrough(camera, surface, state),
  };
}
