import { dirname, join } from "node:path";
import type { Surface } from "@gridcade/render-loop";
import { atlasesOf, drawMap, type Layer, type TileLayer, type TileMap } from "@gridcade/tilemap";
import { MAX_CELLS } from "@gridcade/tilemap/internal";
import type { LevelInput } from "../files/level-inputs.js";
import { readOneMap } from "../formats/tile-map.js";
import type { FileReport, Problem } from "../reports/file-report.js";
import { atlasSprites } from "./atlas-sprites.js";
import type { Subject } from "./picture.js";
import { StampStore } from "./stamp-store.js";

/** A game draws nothing for such a layer, and LDtk shows its values in their colours. */
const isBareIntGrid = (layer: Layer): layer is TileLayer =>
  layer.kind === "tiles" && layer.visible && !!layer.intGrid && layer.cells.length === 0;

function drawIntGrid(surface: Surface, layer: TileLayer): void {
  const { width, height, tileWidth, tileHeight, offsetX, offsetY, intGrid, opacity: alpha } = layer;
  const colors = new Map(intGrid?.values.map(({ value, color }) => [value, color]));
  const endRow = Math.min(height, (surface.visible.bottom - offsetY) / tileHeight);
  for (let row = Math.max(0, Math.floor((surface.visible.top - offsetY) / tileHeight)); row < endRow; row++) {
    for (let column = 0; column < width; column++) {
      const color = colors.get(intGrid?.cells[row * width + column] ?? 0);
      if (color)
        surface.rect(offsetX + column * tileWidth, offsetY + row * tileHeight, tileWidth, tileHeight, color, { alpha });
    }
  }
}

/** How many times a layer's picture is drawn to cover its map. */
function copiesOf({ width, height, tileWidth, tileHeight }: TileMap, layer: Layer): number {
  if (layer.kind !== "image" || !layer.image || !layer.visible) return 0;
  const { image, scaleX = 1, scaleY = 1, repeatX, repeatY } = layer;
  const across = repeatX ? (width * tileWidth) / (image.width * scaleX) : 1;
  const down = repeatY ? (height * tileHeight) / (image.height * scaleY) : 1;
  return Math.ceil(across) * Math.ceil(down);
}

function refusalOf(map: TileMap): Problem | undefined {
  if (map.orientation !== "orthogonal") {
    const message = `the map is ${map.orientation}, and only orthogonal maps are drawn`;
    return { severity: "error", code: "not-orthogonal", message, hint: "Tiled's tmxrasterizer draws the others" };
  }
  if (map.layers.reduce((sum, layer) => sum + copiesOf(map, layer), 0) <= MAX_CELLS) return undefined;
  const message = `the pictures that repeat would be drawn more than the limit of ${MAX_CELLS} times`;
  return { severity: "error", code: "past-limit", message };
}

/** A map as its editor exports it: every layer that is shown, with its tile objects. */
export function readSubject(input: LevelInput): Subject | FileReport {
  const { map: given, ...report } = readOneMap(input);
  if (!given) return report;
  const refusal = refusalOf(given);
  if (refusal) return { ...report, diagnostics: [refusal] };

  // There is no camera, and each band of the picture would move a layer by another amount.
  const map = { ...given, layers: given.layers.map((layer) => ({ ...layer, parallaxX: 1, parallaxY: 1 })) };
  const [atlases, folder] = [atlasesOf(map, (path) => path), dirname(input.path)];
  const tile = { width: map.tileWidth, height: map.tileHeight };
  // Tiled leaves the background colour out of its pictures, and LDtk puts it in.
  const background = map.id === undefined ? undefined : map.backgroundColor;
  return {
    size: { width: map.width, height: map.height },
    cell: tile,
    tile,
    limit: { above: 16_384, fit: 8192 },
    stamps: new StampStore(atlasSprites(atlases, folder)),
    pictures: atlases.map(({ image }) => join(folder, image)),
    draw(surface) {
      if (background) surface.rect(0, 0, surface.width, surface.height, background);
      for (const layer of map.layers) {
        if (isBareIntGrid(layer)) drawIntGrid(surface, layer);
        else drawMap(surface, map, { layers: (other) => other === layer, objects: true });
      }
    },
  };
}
