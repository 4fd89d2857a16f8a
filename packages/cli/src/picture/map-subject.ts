import { decodeEggMap, readTiles } from "@gridcade/eggmap";
import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { drawCell } from "@gridcade/game-egg-hunter/view";
import { forEachVisibleCell } from "@gridcade/render-loop";
import type { LevelInput } from "../files/level-inputs.js";
import type { FileReport } from "../reports/file-report.js";
import type { Subject } from "./picture.js";
import { StampStore } from "./stamp-store.js";

/** A map as an editor shows it: each Z-index in order, and nothing else. */
export function readSubject({ path, read }: Pick<LevelInput, "path" | "read">): Subject | FileReport {
  const bytes = read(MAX_FILE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes] };
  const { map, diagnostics } = decodeEggMap(bytes);
  if (!map) return { path, diagnostics };
  const tiles = readTiles(map);
  if (!tiles) {
    const message = "spritesheet.png: its pixels cannot be read";
    const hint = "it is damaged, or its tiles pass the limit of 256 MiB as RGBA";
    return { path, diagnostics: [{ severity: "error", code: "bad-image", message, hint }] };
  }

  const { width, height } = map;
  const tile = { width: map.tileWidth, height: map.tileHeight };
  const centred = { ...tile, anchorX: tile.width / 2, anchorY: tile.height / 2, pixelsPerUnit: tile.width };
  const names = tiles.map((_, element) => String(element));
  const lookOf = (element: number): string | undefined => names[element];
  return {
    size: { width, height },
    tile,
    // What cannot be shown pixel for pixel is an overview, and need not be vast.
    limit: { above: 16_384, fit: 8192 },
    stamps: new StampStore((name) => {
      const pixels = tiles[Number(name)];
      return pixels && { ...centred, pixels };
    }),
    draw(surface) {
      forEachVisibleCell(surface, { columns: width, rows: height }, (x, y) =>
        drawCell(surface, map, y * width + x, x, y, lookOf),
      );
    },
  };
}
