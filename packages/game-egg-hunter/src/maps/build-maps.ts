import { addElements, createEggMap, encodeEggMap, type NewElement, type Passage, setCell } from "@gridcade/eggmap";
import { createRandom, nextInt } from "@gridcade/random";
import { rowsOf, type Tile, tilesAt } from "./lay-tiles.js";
import type { MapSource } from "./map-source.js";

/** Each frame of a drawing, as 64 x 64 RGBA. */
type Paint = (drawing: string) => readonly Uint8Array[];

/** In every sheet, so that whatever is laid or hatches has its full choice of looks. */
const ALWAYS: readonly Tile[] = [
  ...[0, 1, 2, 3, 4].map((look): Tile => ({ drawing: `egg-${look}`, type: "egg" })),
  ...[0, 1, 2, 3].map((look): Tile => ({ drawing: `duck-${look}`, type: "duck" })),
];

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

  const added: NewElement[] = [];
  const indices = new Map<string, number>();
  const animations: Record<string, number[]> = {};
  function elementOf({ drawing, ...properties }: Tile): number {
    const known = indices.get(drawing);
    if (known !== undefined) return known;
    const first = added.length;
    indices.set(drawing, first);
    for (const [frame, pixels] of paint(drawing).entries()) {
      // By its name, so that a tile has one identity in every map and every release.
      const sourceIndex = nextInt(createRandom(`${drawing} ${frame}`), 100_000, 0x7fffffff);
      added.push(frame === 0 ? { pixels, sourceIndex, ...properties } : { pixels, sourceIndex, z: 9 });
      if (frame > 0) animations[first] = [...(animations[first] ?? []), first + frame];
    }
    return first;
  }

  for (const tile of ALWAYS) elementOf(tile);
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((_, x) => tilesAt(source, rows, x, y).map((tile) => [x, y, elementOf(tile)] as const)),
  );
  const map = createEggMap({ width, height: rows.length });
  addElements(map, added);
  for (const [x, y, element] of cells) setCell(map, x, y, element);
  map.meta = { ...source.meta, passages, animations };
  return encodeEggMap(map);
}
