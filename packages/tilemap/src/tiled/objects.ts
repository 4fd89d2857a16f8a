import type { MapObject, Properties, TileMap } from "../model.js";
import type { Document } from "../reading/document.js";
import { TILE_BITS } from "../reading/gid.js";
import { Once } from "../reading/once.js";
import type { Place } from "../reading/place.js";
import type { Reading } from "../reading/reading.js";
import { quoted } from "../reading/refusal.js";
import { objectOf, type Point, readObject, type Stated } from "./object.js";
import { itemsIn, merged } from "./properties.js";
import { TEMPLATE_FILE } from "./side-file-kinds.js";
import type { Tilesets } from "./tilesets.js";

/** Where in a tile object's box its position is, from 0 to 1 each way. */
export function anchorOf(alignment: string, orientation = "orthogonal"): Point {
  if (alignment === "unspecified") return { x: orientation === "isometric" ? 0.5 : 0, y: 1 };
  return {
    x: alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
    y: alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5,
  };
}

/** The objects of one map, with what they inherit from templates and tiles. */
export class Objects {
  private readonly templates = new Once<Document, Stated>();

  constructor(
    private readonly orientation: TileMap["orientation"],
    private readonly tilesets: Tilesets,
    private readonly reading: Reading,
  ) {}

  read(given: unknown, offset: Point, what: string, place: Place): MapObject {
    const own = readObject(given, what, place, this.reading);
    return objectOf(this.withTile(this.withTemplate(own, place), what, place), offset, place, this.reading);
  }

  private inherit(inherited: Properties, own: Properties, place: Place): Properties {
    this.reading.spendItems(itemsIn(inherited), place);
    return merged(inherited, own);
  }

  private withTemplate(own: Stated, place: Place): Stated {
    if (!own.template) return own;
    // Told of the map, so that one missing file is one error however many objects need it.
    const document = this.reading.open(own.template, TEMPLATE_FILE, "the map", place.at("template"));
    const template = this.templates.get(document, () => this.readTemplate(document));
    // As in Tiled, empty text and a size of 0 do not override.
    return {
      ...template,
      ...own,
      name: own.name || template.name,
      type: own.type || template.type,
      width: own.width || template.width,
      height: own.height || template.height,
      gid: own.gid || template.gid,
      properties: this.inherit(template.properties, own.properties, place),
    };
  }

  private readTemplate({ content, place }: Document): Stated {
    const what = `template ${quoted(place.source.path)}`;
    const object = readObject(content.object, what, place.at("object"), this.reading);
    const gid = object.gid && this.tilesets.renumber(object.gid, content.tileset, what, place.at("tileset"));
    return { ...object, gid, id: 0, x: 0, y: 0 };
  }

  private withTile(object: Stated, what: string, place: Place): Stated {
    if (!object.gid) return object;
    const number = object.gid & TILE_BITS;
    const known = this.tilesets.holding(number);
    const anchor = anchorOf(known?.alignment ?? "unspecified", this.orientation);
    if (!known) {
      this.reading.warn("unknown-tile", `${what}: tile number ${number} is in no tileset, and is left out`, place);
      return { ...object, anchor, gid: 0 };
    }
    const { tiles, firstGid, tileWidth, tileHeight } = known.tileset;
    const { type, properties = {}, image } = tiles[number - firstGid] ?? {};
    return {
      ...object,
      anchor,
      type: object.type || type,
      width: object.width || (image?.width ?? tileWidth),
      height: object.height || (image?.height ?? tileHeight),
      properties: this.inherit(properties, object.properties, place),
    };
  }
}
