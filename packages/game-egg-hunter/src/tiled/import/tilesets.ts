import { MAX_ELEMENTS } from "@gridcade/eggmap/internal";
import {
  checked,
  describedTiles,
  MAX_TILESETS,
  pathOf,
  quoted,
  type SideFiles,
  tilesAcross,
} from "@gridcade/tilemap/internal";
import { type Findings, positionOf, Refusal } from "../findings.js";
import { crop, type Picture, type Size } from "../pictures.js";
import { type Image, Images } from "./images.js";
import { parseTiled } from "./parse.js";
import { SHAPES, type TiledMap, type TiledTile, type TiledTileset } from "./shapes.js";
import { readTraits, type Traits, wholeProperty } from "./traits.js";

export interface Tile extends Size {
  readonly tileset: Tileset;
  readonly id: number;
  readonly traits: Traits;
  picture(): Picture;
}

export interface Tileset {
  readonly place: string;
  readonly firstGid: number;
  readonly count: number;
  readonly alignment: string;
  /** Those that have properties or an image of their own. */
  readonly described: ReadonlyMap<number, TiledTile>;
  /** Of a tileset that we wrote, and whose image can still be a map's sheet. */
  readonly own?: { readonly sheet: Uint8Array; readonly elementCount: number; readonly elementVersion: number };
  ids(): number[];
  tile(id: number): Tile | undefined;
}

interface Reading {
  readonly map: TiledMap;
  readonly images: Images;
  readonly findings: Findings;
}

function nameWhatIsLost(tileset: TiledTileset, place: string, findings: Findings): void {
  const { tileoffset, tilerendersize, fillmode = "stretch", wangsets = [], terrains = [], tiles = [] } = tileset;
  if (tileoffset?.x || tileoffset?.y) findings.warn("effect-left-out", place, "its drawing offset is left out");
  if (tilerendersize === "grid") findings.warn("effect-left-out", place, "its tiles are not scaled to the grid");
  if (fillmode !== "stretch") findings.warn("effect-left-out", place, "its fill mode is left out");
  const { hflip, vflip, rotate } = Object(tileset.transformations);
  if (hflip || vflip || rotate)
    findings.warn("terrain-left-out", place, "the flips and rotations that it allows its brushes are left out");
  if (Object(tileset.grid).orientation === "isometric")
    findings.warn("terrain-left-out", place, "its isometric grid is left out");
  for (const set of [...wangsets, ...terrains])
    findings.warn("terrain-left-out", place, "terrain (Wang) sets are left out", quoted(Object(set).name));
  for (const { id, animation, objectgroup, probability = 1 } of tiles) {
    const tile = `tile ${id}`;
    if (animation?.length) findings.warn("animation-left-out", place, "the animation is left out", tile);
    if (objectgroup) {
      const message = 'collision shapes are left out; a tile blocks if its property "blocking" is true';
      findings.warn("collision-left-out", place, message, tile);
    }
    if (probability !== 1) findings.warn("terrain-left-out", place, "the probability is left out", tile);
  }
}

function buildTileset(given: TiledTileset, firstGid: number, path: string, place: string, reading: Reading): Tileset {
  const { map, images, findings } = reading;
  const { tilewidth: width, tileheight: height, margin = 0, spacing = 0, transparentcolor } = given;
  const sheet = given.image ? images.read(pathOf(given.image, path), place, transparentcolor) : undefined;
  const [columns, rows] = sheet ? tilesAcross(sheet, given, place) : [0, 0];
  if (sheet && given.columns && given.columns !== columns && rows > 1) {
    const message = `its image now has ${columns} columns, not ${given.columns}, so tiles may have moved`;
    findings.warn("image-resized", place, message);
  }
  nameWhatIsLost(given, place, findings);

  const described = describedTiles(given);
  const elementCount = wholeProperty(given, "elementCount", { place }, 0, MAX_ELEMENTS);
  const elementVersion = wholeProperty(given, "elementVersion", { place }, 0, 1) ?? 1;
  const isPlain = width === map.tilewidth && height === map.tileheight && !margin && !spacing && !transparentcolor;
  const isOwn = sheet && isPlain && elementCount !== undefined && elementCount <= columns * rows;
  const shared = readTraits(given, { place }, findings, ["elementCount", "elementVersion"]);
  const traits = new Map<number, Traits>();
  const collected = new Map<number, Image>();
  for (const [id, tile] of described) {
    const at = { place, detail: `tile ${id}` };
    const sources = isOwn ? ["sourceIndex", "sourceSheet"] : [];
    traits.set(id, { ...shared, ...readTraits({ ...tile, class: tile.class || tile.type }, at, findings, sources) });
    const { image: source } = tile;
    const image = !sheet && source && findings.attempt(() => images.read(pathOf(source, path), place));
    if (image) collected.set(id, image);
  }

  function partOf(id: number): (Size & { image: Image; x: number; y: number }) | undefined {
    if (sheet) {
      const x = margin + (id % columns) * (width + spacing);
      const y = margin + Math.floor(id / columns) * (height + spacing);
      return id < columns * rows ? { image: sheet, x, y, width, height } : undefined;
    }
    const image = collected.get(id);
    if (!image) return undefined;
    const { x = 0, y = 0, width: across = image.width, height: down = image.height } = described.get(id) ?? {};
    return { image, x, y, width: Math.min(across, image.width), height: Math.min(down, image.height) };
  }

  const tileset: Tileset = {
    place,
    firstGid,
    count: sheet ? columns * rows : collected.size,
    alignment: given.objectalignment ?? "unspecified",
    described,
    own: isOwn ? { sheet: sheet.png, elementCount, elementVersion } : undefined,
    ids: () => (sheet ? Array.from({ length: columns * rows }, (_, id) => id) : [...collected.keys()]),
    tile(id) {
      const part = partOf(id);
      if (!part) return undefined;
      const picture = (): Picture => crop(part.image.picture(), part.x, part.y, part);
      return { tileset, id, width: part.width, height: part.height, traits: traits.get(id) ?? shared, picture };
    },
  };
  return tileset;
}

/** In the order of their numbers. One that is at fault is reported, and the others are still read. */
export function readTilesets(map: TiledMap, files: SideFiles, findings: Findings): Tileset[] {
  const { tilesets = [] } = map;
  if (tilesets.length > MAX_TILESETS)
    throw new Refusal("past-limit", `the map has ${tilesets.length} tilesets, past the limit of ${MAX_TILESETS}`);
  const reading = { map, images: new Images(files), findings };
  const seen = new Map<Uint8Array, Tileset | undefined>();
  const read = (entry: unknown, index: number): Tileset | undefined => {
    const { firstgid, source } = checked(SHAPES.reference, entry, `tileset ${index + 1}`);
    if (!source) {
      const place = `tileset ${quoted(Object(entry).name ?? index + 1)}`;
      return buildTileset(checked(SHAPES.tileset, entry, place), firstgid, "", place, reading);
    }
    const path = pathOf(source, "");
    const place = `tileset ${quoted(path)}`;
    const bytes = files.read(path, "the map");
    // A file is parsed once, however often it is named.
    if (seen.has(bytes)) {
      const before = seen.get(bytes);
      return before && { ...before, firstGid: firstgid, own: undefined };
    }
    seen.set(bytes, undefined);
    const given = checked(SHAPES.tileset, parseSideFile(bytes, place), place);
    seen.set(bytes, buildTileset(given, firstgid, path, place, reading));
    return seen.get(bytes);
  };
  return tilesets
    .flatMap((entry, index) => findings.attempt(() => read(entry, index)) ?? [])
    .sort((a, b) => a.firstGid - b.firstGid);
}

/** A diagnostic's own line would be taken for one of the map. */
function parseSideFile(bytes: Uint8Array, place: string): unknown {
  try {
    return parseTiled(bytes, "tileset");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { line, column } = positionOf(error);
    throw new Refusal(error.code, `${place}${line ? `, line ${line}, column ${column}` : ""}: ${error.message}`);
  }
}

export function tileNumbered(tilesets: readonly Tileset[], gid: number): Tile | undefined {
  const tileset = tilesets.findLast(({ firstGid }) => firstGid <= gid);
  return tileset?.tile(gid - tileset.firstGid);
}
