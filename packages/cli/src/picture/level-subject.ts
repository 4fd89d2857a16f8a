import { setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { drawLevelThrough, framePicture } from "@gridcade/game-tower-defense/view";
import { createRun } from "@gridcade/render-loop";
import { decodeTdl, parseTdl } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import type { LevelInput } from "../files/level-inputs.js";
import type { FileReport } from "../reports/file-report.js";
import { levelSprite } from "./level-sprites.js";
import type { Subject } from "./picture.js";
import { StampStore } from "./stamp-store.js";

const stamps = new StampStore(levelSprite);
const PARTS = { road: "the road and its surroundings", start: "the start of the road" };

const isQuotable = ({ code }: { code: string }): boolean => code !== "not-text" && code !== "file-too-large";

/** A level as the game shows it before its first wave. */
export function readSubject({ path, read }: Pick<LevelInput, "path" | "read">): Subject | FileReport {
  const bytes = read(MAX_SOURCE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  // Not `checkLevel`: it adds only warnings, and on a long road they take as much memory as the picture.
  const { level, diagnostics } = parseTdl(bytes);
  if (!level) return { path, diagnostics, source: diagnostics.some(isQuotable) ? decodeTdl(bytes) : undefined };

  const { state } = createRun(towerDefense, { setup: setupFor(level) });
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
