// Plain JSON data: a member that does not apply is absent, never undefined. Lengths are in pixels unless they count
// cells, y grows downwards, and a colour is CSS: `#rrggbb` or `#rrggbbaa`.

/** A custom property's value. A class is a record, a file its path from the map's folder, an object its id. */
export type PropertyValue =
  string | number | boolean | null | readonly PropertyValue[] | { readonly [name: string]: PropertyValue };

/** Custom properties, or LDtk's fields, by name. */
export type Properties = { readonly [name: string]: PropertyValue };

/** A Tiled map, or one level of an LDtk project. */
export interface TileMap {
  /** A Tiled file's name without its extension, or an LDtk level's identifier. */
  readonly name: string;
  /** Tiled's class; "" if it has none. The same holds for every other `type`. */
  readonly type: string;
  readonly orientation: "orthogonal" | "isometric" | "staggered" | "hexagonal" | "oblique";
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Where the editor has the top-left corner: a level's place in its world, or the corner of an infinite map. */
  readonly worldX: number;
  readonly worldY: number;
  /** The LDtk world that it is in. */
  readonly world?: string;
  /** LDtk's `iid`, by which fields refer to the level. */
  readonly id?: string;
  /** The LDtk levels that touch it, each with LDtk's sign for the direction, such as "n" or "sw". */
  readonly neighbors?: readonly { readonly id: string; readonly direction: string }[];
  /** The order in which a layer's cells are drawn; "right-down" if absent. */
  readonly renderOrder?: "right-down" | "right-up" | "left-down" | "left-up";
  readonly backgroundColor?: string;
  /** With the view's centre here, parallax moves no layer; 0 if absent. */
  readonly parallaxOriginX?: number;
  readonly parallaxOriginY?: number;
  /** Of a staggered or hexagonal map. */
  readonly stagger?: { readonly axis: "x" | "y"; readonly index: "odd" | "even"; readonly sideLength: number };
  /** Of an oblique map. */
  readonly skew?: { readonly x: number; readonly y: number };
  /** Starts its sprites' names. No reader sets it: a game does, if two maps know different images by the same path. */
  readonly spritePrefix?: string;
  readonly properties: Properties;
  /** By rising `firstGid`. */
  readonly tilesets: readonly Tileset[];
  /** Bottom first, out of their groups. */
  readonly layers: readonly Layer[];
}

/** A rectangle of an image file. */
export interface Picture {
  /** From the map's folder, with `/` between folders. */
  readonly path: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** `#rrggbb`: pixels of this colour are not drawn. */
  readonly transparentColor?: string;
}

/** Tiles cut from one image; or, with no `image`, a collection whose `tiles` each have their own. */
export interface Tileset {
  readonly name: string;
  readonly type: string;
  /** The number (gid) by which the map knows its tile 0; 1 or more. */
  readonly firstGid: number;
  /** One more than its highest tile id. */
  readonly tileCount: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly image?: Picture;
  readonly columns: number;
  readonly margin: number;
  readonly spacing: number;
  /** How far its tiles are drawn from their place. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** Its tiles are drawn at the size of the layer's cells, not at their own. */
  readonly fitsGrid?: boolean;
  /** A tile that is drawn at another size keeps its proportions. */
  readonly keepsAspect?: boolean;
  readonly properties: Properties;
  /** By id, the tiles of which there is something to say. */
  readonly tiles: { readonly [id: number]: Tile };
}

/** What a tileset says of one tile. */
export interface Tile {
  readonly type?: string;
  readonly properties?: Properties;
  /** In a collection. */
  readonly image?: Picture;
  /** Each frame is a tile of the same tileset, shown for `duration` milliseconds. */
  readonly animation?: readonly { readonly id: number; readonly duration: number }[];
  /** Collision shapes, from the tile's top-left corner. */
  readonly shapes?: readonly MapObject[];
}

/** What every layer has. The visibility, opacity, tint, parallax and properties of its groups are folded in. */
export interface LayerBase {
  readonly name: string;
  readonly type: string;
  /** The names of the groups around it, outermost first. */
  readonly groups?: readonly string[];
  readonly visible: boolean;
  readonly opacity: number;
  /** `#rrggbb`, which its colours are multiplied by. */
  readonly tint?: string;
  /** How fast it scrolls: 1, if absent, is with the map, and 0 is not at all. */
  readonly parallaxX?: number;
  readonly parallaxY?: number;
  readonly properties: Properties;
}

/** A tile by the pixel of its top-left corner in its layer. The gid has flips, as in `cells`; alpha is 1 if absent. */
export type PlacedTile = readonly [x: number, y: number, gid: number, alpha?: number];

/** A grid of tiles, of IntGrid values, or of both. In LDtk, its cells can be of another size than the map's. */
export interface TileLayer extends LayerBase {
  readonly kind: "tiles";
  /** In its own cells. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /**
   * Row by row, each cell's gid, or 0; `[]` stands for all 0. As in Tiled, a gid is its tileset's `firstGid` plus the
   * tile's id, plus 0x80000000 if mirrored left to right, 0x40000000 if top to bottom, and 0x20000000 if its axes are
   * swapped first. A tile stands on its cell's bottom-left corner.
   */
  readonly cells: readonly number[];
  /** Drawn over `cells`, in order: LDtk's tiles that are stacked, off the grid or translucent. */
  readonly placed?: readonly PlacedTile[];
  /** LDtk's IntGrid. */
  readonly intGrid?: {
    /** Row by row; 0 is empty. */
    readonly cells: readonly number[];
    /** The name is "" for a value that has no identifier. */
    readonly values: readonly {
      readonly value: number;
      readonly name: string;
      readonly color: string;
      readonly group?: string;
    }[];
  };
}

/** Tiled's objects or LDtk's entities. The layer's offset is already in their positions. */
export interface ObjectLayer extends LayerBase {
  readonly kind: "objects";
  /** "topdown" draws them by the height of their pivots, and "index" as they are listed. */
  readonly drawOrder: "topdown" | "index";
  readonly objects: readonly MapObject[];
}

/** Tiled's image layer, or an LDtk level's background. */
export interface ImageLayer extends LayerBase {
  readonly kind: "image";
  readonly image?: Picture;
  /** Its top-left corner. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** 1 if absent. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** One layer of a map. */
export type Layer = TileLayer | ObjectLayer | ImageLayer;

/** A Tiled object or an LDtk entity. */
export interface MapObject {
  /** A number in Tiled, the `iid` in LDtk. */
  readonly id: number | string;
  readonly name: string;
  /** Its class, or else its template's or its tile's; an entity's identifier. */
  readonly type: string;
  readonly shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" | "tile";
  /** The top-left corner of its box, before any rotation. A polygon's box is the one around its points. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Degrees clockwise about the pivot. */
  readonly rotation: number;
  /** The point that the editor gives as its position, in pixels from the top-left corner; 0 if absent. */
  readonly pivotX?: number;
  readonly pivotY?: number;
  readonly visible: boolean;
  /** 1 if absent. */
  readonly opacity?: number;
  /** The tile that fills its box, with flips as in a layer's `cells`. */
  readonly gid?: number;
  /** A polygon's or polyline's corners, in the same space as `x` and `y`. */
  readonly points?: readonly { readonly x: number; readonly y: number }[];
  readonly text?: ObjectText;
  /** Those of an LDtk entity's definition. */
  readonly tags?: readonly string[];
  /** Its own, over its template's, over its tile's. */
  readonly properties: Properties;
}

/** What a text object says, and how. */
export interface ObjectText {
  readonly text: string;
  readonly font: string;
  readonly size: number;
  readonly color: string;
  readonly align: "left" | "center" | "right" | "justify";
  readonly verticalAlign: "top" | "center" | "bottom";
  readonly wrap: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
}
