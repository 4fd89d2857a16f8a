import { MAX_TILES } from "../limits.js";
import type { Picture, PropertyValue, Tile, Tileset } from "../model.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { quoted, Refusal } from "../reading/refusal.js";
import { type Definitions, defined } from "./definitions.js";
import { itemsOf, type Placed } from "./items.js";
import { CUSTOM_DATA, ENUM_TAG, type TileRect, type TilesetDefinition, WHOLE } from "./shapes.js";

/** Each enum tag is a property that is true, as a Tiled user would mark a tile. */
function tilesOf({ value, place }: Placed<TilesetDefinition>, reading: Reading): Record<number, Tile> {
  const what = `tileset ${quoted(value.identifier)}`;
  const byId = new Map<number, [string, PropertyValue][]>();
  function add(id: number, name: string, content: PropertyValue): void {
    reading.spendItems(1, place);
    // LDtk keeps what was said of a tile after its picture has shrunk.
    if (id >= value.__cWid * value.__cHei) return;
    if (!byId.has(id)) byId.set(id, []);
    byId.get(id)?.push([name, content]);
  }
  for (const tag of itemsOf(value.enumTags, ENUM_TAG, what, place.at("enumTags"))) {
    for (const id of itemsOf(tag.value.tileIds, WHOLE, what, tag.place.at("tileIds")))
      add(id.value, tag.value.enumValueId, true);
  }
  for (const { value: custom } of itemsOf(value.customData, CUSTOM_DATA, what, place.at("customData")))
    add(custom.tileId, "customData", custom.data);
  return Object.fromEntries(Array.from(byId, ([id, entries]) => [id, { properties: Object.fromEntries(entries) }]));
}

function tilesetOf(definition: Placed<TilesetDefinition> & { firstGid: number }, reading: Reading): Tileset {
  const { value, place, firstGid } = definition;
  const path = value.relPath && reading.relativePath(value.relPath, place.at("relPath"));
  return {
    name: value.identifier,
    type: "",
    firstGid,
    tileCount: value.__cWid * value.__cHei,
    tileWidth: value.tileGridSize,
    tileHeight: value.tileGridSize,
    ...(path && { image: { path, x: 0, y: 0, width: value.pxWid, height: value.pxHei } }),
    columns: value.__cWid,
    margin: value.padding,
    spacing: value.spacing,
    offsetX: 0,
    offsetY: 0,
    keepsAspect: true,
    properties: {},
    tiles: tilesOf(definition, reading),
  };
}

/** The id of the tile that is exactly this rectangle. */
function tileAt(
  { tileWidth, margin, spacing, columns, tileCount }: Tileset,
  { x, y, w, h }: TileRect,
): number | undefined {
  const [column, row] = [(x - margin) / (tileWidth + spacing), (y - margin) / (tileWidth + spacing)];
  const onGrid = Number.isInteger(column) && Number.isInteger(row) && column >= 0 && row >= 0 && column < columns;
  const id = row * columns + column;
  return onGrid && w === tileWidth && h === tileWidth && id < tileCount ? id : undefined;
}

/** Rectangles of several tiles, or tiles that are stretched: a collection of one. */
function collectionOf(source: Tileset, image: Picture, firstGid: number, keepsAspect: boolean): Tileset {
  return {
    name: `${source.name} ${image.x},${image.y} ${image.width}x${image.height}`,
    type: "",
    firstGid,
    tileCount: 1,
    tileWidth: image.width,
    tileHeight: image.height,
    columns: 0,
    margin: 0,
    spacing: 0,
    offsetX: 0,
    offsetY: 0,
    ...(keepsAspect && { keepsAspect }),
    properties: {},
    tiles: { 0: { image } },
  };
}

/** Gathers the tilesets that one level uses. It has no other, so that its page loads no picture in vain. */
export class LevelTilesets {
  private readonly used = new Map<number | string, Tileset>();
  private tileCount = 0;
  private freeGid: number;

  constructor(
    private readonly definitions: Definitions,
    private readonly reading: Reading,
  ) {
    this.freeGid = definitions.freeGid;
  }

  get all(): Tileset[] {
    return [...this.used.values()].sort((a, b) => a.firstGid - b.firstGid);
  }

  use(uid: number, what: string, place: Place): Tileset {
    const definition = defined(this.definitions.tilesets, uid, what, place);
    return this.used.get(uid) ?? this.add(uid, tilesetOf(definition, this.reading), definition.place);
  }

  nameOf(uid: number, what: string, place: Place): string {
    return defined(this.definitions.tilesets, uid, what, place).value.identifier;
  }

  /** Nothing for LDtk's own icons, whose picture is inside the editor. */
  gidOf(rect: TileRect, keepsAspect: boolean, what: string, place: Place): number | undefined {
    if (!defined(this.definitions.tilesets, rect.tilesetUid, what, place).value.relPath) return undefined;
    const source = this.use(rect.tilesetUid, what, place);
    const id = keepsAspect ? tileAt(source, rect) : undefined;
    if (id !== undefined) return source.firstGid + id;
    const { tilesetUid, x, y, w, h } = rect;
    const key = String([tilesetUid, x, y, w, h, keepsAspect]);
    const image = { path: source.image?.path ?? "", x, y, width: w, height: h };
    return (this.used.get(key) ?? this.add(key, collectionOf(source, image, this.freeGid++, keepsAspect), place))
      .firstGid;
  }

  private add(key: number | string, tileset: Tileset, place: Place): Tileset {
    this.reading.spendItems(1, place);
    this.tileCount += tileset.tileCount;
    if (this.tileCount > MAX_TILES)
      throw new Refusal("past-limit", `a level's tilesets pass the limit of ${MAX_TILES} tiles`, { place });
    this.used.set(key, tileset);
    return tileset;
  }
}
