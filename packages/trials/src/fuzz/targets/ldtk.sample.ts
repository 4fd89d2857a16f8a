// A small LDtk project with one of everything. Its second level is in a file of its own.
import { entity, layer, level, project, ROCK, tile } from "../../../../tilemap/src/ldtk/testing/project.js";

const RECT = { tilesetUid: 1, x: 0, y: 0, w: 16, h: 8 };
const FIELDS = Object.entries({
  Int: 3,
  Bool: true,
  Color: "#FF8000",
  FilePath: "sound/a.ogg",
  "LocalEnum.Item": "Key",
  EntityRef: { entityIid: "e1" },
  "Array<Point>": [{ cx: 1, cy: 2 }, null],
  Tile: RECT,
}).map(([__type, __value], index) => ({ __identifier: `field${index}`, __type, __value }));

const LAYERS = [
  layer("Entities", {
    entityInstances: [entity({ __pivot: [0.5, 1], __tags: ["actor"], __tile: RECT, fieldInstances: FIELDS }), entity()],
  }),
  layer("Tiles", { gridTiles: [tile(0, 0, 1), tile(0, 0, 2, { f: 3, a: 0.5 })], __opacity: 0.5, __pxTotalOffsetX: 2 }),
  layer("IntGrid", {
    intGridCsv: [1, 0, 2, 1, 1, 0],
    __tilesetDefUid: 1,
    autoLayerTiles: [tile(1, 1, 7), tile(1.5, 0, 3)],
  }),
];
const BACKGROUND = {
  bgRelPath: "art/sky.png",
  bgPos: "Repeat",
  __bgPos: { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 64, 32] },
};
const TAGGED = { ...ROCK, enumTags: [{ enumValueId: "Solid", tileIds: [1] }], customData: [{ tileId: 2, data: "a" }] };

export const OWN_FILE = "world/Far.ldtkl";
export const LEVEL: unknown = level("Far", LAYERS, { fieldInstances: FIELDS, worldX: 24 });
export const PROJECT: unknown = JSON.parse(
  project(
    [
      level("Near", LAYERS, { ...BACKGROUND, __bgColor: "#102030", __neighbours: [{ levelIid: "iid-Far", dir: "e" }] }),
      level("Far", null, { externalRelPath: OWN_FILE }),
    ],
    { worldLayout: "Free", defaultGridSize: 8 },
    { tilesets: [TAGGED] },
  ),
);
