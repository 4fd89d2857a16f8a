import {
  addElements,
  createEggMap,
  type EggMap,
  encodeEggMap,
  type NewElement,
  type Passage,
  setCell,
} from "@gridcade/eggmap";
import { sourceIndexOf } from "../rules/terrains.js";
import { ALWAYS, CATALOGUE } from "./catalogue.js";
import { rowsOf, tilesAt } from "./lay-tiles.js";
import type { MapSource } from "./map-source.js";

/** Each frame of a drawing, as 64 x 64 RGBA. */
type Paint = (drawing: string) => readonly Uint8Array[];

/** The `.ehm` file of each source, by its name. */
export function buildMaps(sources: readonly MapSource[], paint: Paint): Record<string, Uint8Array> {
  const ends = sources.flatMap((source) =>
    rowsOf(source).flatMap((row, y) =>
      [...row].flatMap((sign, x) => (/\d/.test(sign) ? { sign, map: source.file, x, y } : [])),
    ),
  );
  const passagesOf = (file: string): Passage[] =>
    ends.flatMap((end) => {
      if (end.map !== file) return [];
      const other = ends.find((candidate) => candidate !== end && candidate.sign === end.sign);
      if (!other) throw new Error(`${file}: passage ${end.sign} has no other end`);
      return { x: end.x, y: end.y, to: { ...(other.map !== file && { map: other.map }), x: other.x, y: other.y + 1 } };
    });
  return Object.fromEntries(sources.map((source) => [source.file, buildMap(source, passagesOf(source.file), paint)]));
}

function buildMap(source: MapSource, passages: Passage[], paint: Paint): Uint8Array {
  const rows = rowsOf(source);
  const width = rows[0]?.length ?? 0;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0)
    throw new Error(`${source.file}: row ${ragged} has ${rows[ragged]?.length} cells, and the first has ${width}`);

  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => tilesAt(source, rows, x, y).map((drawing) => ({ x, y, drawing }))),
  );
  const map = createEggMap({ width, height: rows.length });
  const elements = addDrawings(
    map,
    [...ALWAYS, ...cells].map(({ drawing }) => drawing),
    paint,
  );
  for (const { x, y, drawing } of cells) setCell(map, x, y, elements.get(drawing) as number);
  map.meta = { ...map.meta, ...source.meta, passages };
  return encodeEggMap(map);
}

/** The editor's palette: an empty map whose sheet has every tile. */
export function buildKit(paint: Paint): Uint8Array {
  const map = createEggMap({ width: 1, height: 1 });
  addDrawings(map, CATALOGUE.keys(), paint);
  return encodeEggMap(map);
}

/** Fills an empty sheet, and gives each drawing's element. */
function addDrawings(map: EggMap, drawings: Iterable<string>, paint: Paint): Map<string, number> {
  const added: NewElement[] = [];
  const elements = new Map<string, number>();
  const animations: Record<string, number[]> = {};
  for (const drawing of new Set(drawings)) {
    const first = added.length;
    elements.set(drawing, first);
    for (const [frame, pixels] of paint(drawing).entries()) {
      added.push({
        ...(frame === 0 ? CATALOGUE.get(drawing) : { z: 9 }),
        pixels,
        sourceIndex: sourceIndexOf(drawing, frame),
      });
      if (frame > 0) animations[first] = [...(animations[first] ?? []), first + frame];
    }
  }
  addElements(map, added);
  map.meta.animations = animations;
  return elements;
}
