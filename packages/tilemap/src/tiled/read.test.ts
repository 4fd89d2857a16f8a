import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { answers, corpusFolder, fixtureFolder } from "../../../../scripts/testing/samples.js";
import { objectsOf } from "../index.js";
import { readTileMapFile } from "../node/index.js";
import { CAVE, cave, layer, mapOf, objects, png, props, read, TILES, tmj } from "../testing/samples.js";

const corpus = answers(corpusFolder("tiled"));
const xml = (inside) => `<map width="2" height="1" tilewidth="4" tileheight="4">${inside}</map>`;

describe.skipIf(corpus.length === 0)("the corpus", () => {
  test.each(corpus)("$name has its tiles and objects, and is plain data", ({ name, maps: expected }) => {
    const { maps, diagnostics } = readTileMapFile(join(corpusFolder("tiled"), name));
    expect(diagnostics).toEqual([]);
    const tilesIn = ({ layers }) => layers.flatMap(({ cells = [] }) => cells).filter(Boolean).length;
    expect(maps.map((map) => ({ tiles: tilesIn(map), objects: objectsOf(map).length }))).toEqual(expected);
    expect(JSON.parse(JSON.stringify(maps))).toStrictEqual(maps);
  });
});

test("a map with one of everything is read with no warning, into what JSON gives back", () => {
  const { map, said } = read(CAVE["cave.tmx"], CAVE, "cave.tmx");
  expect(said).toBe("");
  expect(JSON.parse(JSON.stringify(map))).toStrictEqual(map);
  expect(map).toMatchObject({ name: "cave", width: 4, height: 3, tileWidth: 8, backgroundColor: "#10203080" });
  expect(map.layers.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "image sky",
    "tiles ground",
    "objects things",
  ]);
});

test("the same map, as Tiled saves it in JSON, reads the same", () => {
  expect(read(CAVE["cave.tmj"], CAVE, "cave.tmj").map).toEqual(cave());
});

test("properties have their types, and a colour is CSS", () => {
  expect(cave().properties).toEqual({
    ...{ dark: true, glow: "#00ff80", gravity: 9.5, lives: 3 },
    ...{ music: "sound/cave.ogg", start: 1, story: "Deep\ndown 🦇" },
  });
});

test("classes and lists are the same in XML and in JSON", () => {
  const inXml = xml(`<properties>
    <property name="boss" type="class" propertytype="Enemy"><properties>
      <property name="life" type="int" value="9"/>
      <property name="gun" type="class"><properties><property name="auto" type="bool" value="false"/></properties></property>
    </properties></property>
    <property name="loot" type="list">
      <item value="key"/><item type="color" value="#80ff0000"/><item type="list"><item type="float" value="0.5"/></item>
    </property></properties>`);
  const loot = [
    { type: "string", value: "key" },
    { type: "color", value: "#80ff0000" },
    { type: "list", value: [{ type: "float", value: 0.5 }] },
  ];
  const properties = [
    { name: "loot", type: "list", value: loot },
    { name: "boss", type: "class", value: { life: 9, gun: { auto: false } } },
  ];
  const expected = '{"boss":{"gun":{"auto":false},"life":9},"loot":["key","#ff000080",[0.5]]}';
  expect(JSON.stringify(read(inXml).map.properties)).toBe(expected);
  expect(JSON.stringify(mapOf({ properties }).properties)).toBe(expected);
});

test("a property named __proto__ is a property like any other", () => {
  const { properties } = mapOf({ properties: [{ name: "__proto__", type: "class", value: { solid: true } }] });
  expect(JSON.stringify(properties)).toBe('{"__proto__":{"solid":true}}');
  expect(properties.solid).toBeUndefined();
});

test("a group's opacity, offset, tint, parallax, visibility and properties are folded into its layers", () => {
  const folded = { groups: ["land"], opacity: 0.25, offsetX: 0, offsetY: 0, tint: "#808080", properties: { depth: 1 } };
  expect(cave().layers[1]).toMatchObject(folded);
  const group = { type: "group", visible: false, parallaxx: 0.5, layers: [layer([1, 2], { parallaxx: 0.5 })] };
  expect(mapOf({ layers: [group] }).layers[0]).toMatchObject({ visible: false, parallaxX: 0.25 });
});

test("a tileset keeps its tiles' classes, animations and collision shapes", () => {
  const [rock, torches] = cave().tilesets;
  expect(rock).toMatchObject({
    tileCount: 8,
    columns: 4,
    image: { path: "art/rock.png", transparentColor: "#ff00ff" },
  });
  expect(rock.tiles[2]).toMatchObject({ type: "spikes", shapes: [{ shape: "rectangle", y: 5, width: 8, height: 3 }] });
  expect(rock.tiles[3].animation.flatMap(({ id, duration }) => [id, duration])).toEqual([3, 100, 4, 200]);
  expect(torches).toMatchObject({ tileCount: 3, offsetY: -2, tiles: { 2: { image: { path: "art/torch.png" } } } });
});

test("every object is placed by its top-left corner, with its layer's offset", () => {
  const all = objectsOf(cave());
  expect(all.map(({ shape, x, y, width, height }) => [shape, x, y, width, height])).toEqual([
    ["point", 104, 5, 0, 0],
    ["tile", 108, 8, 8, 8],
    ["tile", 114, -2, 12, 24],
    ["ellipse", 101, 2, 3, 4],
    ["polygon", 106, 6.5, 10, 5.5],
    ["polyline", 100, 0, 8, 8],
    ["text", 100, 0, 30, 10],
  ]);
  expect(all[2]).toMatchObject({ rotation: 90, pivotX: 6, pivotY: 12 });
  expect(all[4].points.flatMap(({ x, y }) => [x, y])).toEqual([110, 10, 106, 12, 116, 6.5]);
  expect(all[6].text).toMatchObject({ text: "Go & see", size: 9, color: "#ff0000", bold: true, align: "center" });
});

test("an object's own values win over its template's, and those over its tile's", () => {
  expect(objectsOf(cave(), "coin")).toMatchObject([
    { id: 2, name: "gold", gid: 4, properties: { shiny: true, sound: "ring", worth: 5 } },
  ]);
});

test("a template's tile gets the map's number, from a tileset that the map has or lacks", () => {
  const files = {
    "sets/rock.tsx": CAVE["rock.xml"],
    "kit/coin.tj":
      '{"type":"template","tileset":{"firstgid":3,"source":"../sets/rock.tsx"},"object":{"gid":2147483654}}',
  };
  const layers = [objects([{ template: "kit/coin.tj" }])];
  const has = mapOf({ layers, tilesets: [{ firstgid: 50, source: "./sets/rock.tsx" }] }, files);
  expect([has.tilesets.length, objectsOf(has, "coin")[0].gid]).toEqual([1, 0x80000000 + 53]);
  const lacks = mapOf({ layers }, files);
  expect([lacks.tilesets[1].image.path, objectsOf(lacks, "coin")[0].gid]).toEqual([
    "sets/art/rock.png",
    0x80000000 + 12,
  ]);
});

test("an object takes its template's shape unless it has its own", () => {
  const files = { "a.tx": '<template><object type="zone"><polygon points="0,0 2,0 0,2"/></object></template>' };
  const own = { template: "a.tx", polyline: [{ x: 1, y: 1 }] };
  const found = objectsOf(mapOf({ layers: [objects([{ template: "a.tx", x: 5 }, own])] }, files), "zone");
  expect(found.map(({ shape, points }) => [shape, points.length, points[0].x])).toEqual([
    ["polygon", 3, 5],
    ["polyline", 1, 1],
  ]);
});

test.each([
  ["", (bytes) => bytes],
  ["zlib", deflateSync],
  ["gzip", gzipSync],
])("base64 with the compression %j keeps the flips", (compression, pack) => {
  const data = pack(Buffer.from(Uint32Array.of(0xe0000001, 2).buffer)).toString("base64");
  expect(mapOf({ layers: [layer(data, { encoding: "base64", compression })] }).layers[0].cells).toEqual([
    0xe0000001, 2,
  ]);
});

test.each(["-base64.tmx", "-zlib.tmx", "-xml.tmx", "-gzip.tmj", "-array.tmj"])("meadow%s is meadow.tmx", (ending) => {
  const [plain, other] = [".tmx", ending].map((end) => readTileMapFile(join(fixtureFolder("tiled"), `meadow${end}`)));
  expect(other.maps).toEqual([{ ...plain.maps[0], name: `meadow${ending.slice(0, -4)}` }]);
});

test("an infinite map grows to hold its chunks, and its objects move with them", () => {
  const chunk = (x, y, gid) => ({ x, y, width: 1, height: 1, data: [gid] });
  const layers = [layer(undefined, { chunks: [chunk(-1, -1, 3), chunk(1, 0, 4)] }), objects([{ x: -4, y: 0 }])];
  const map = mapOf({ infinite: true, layers });
  expect(map).toMatchObject({ width: 3, height: 2, worldX: -4, worldY: -4, parallaxOriginX: 4 });
  expect(map.layers[0].cells).toEqual([3, 0, 0, 0, 0, 4]);
  expect(objectsOf(map)).toMatchObject([{ x: 0, y: 4 }]);
});

test("other orientations are read", () => {
  const hexagonal = mapOf({ orientation: "hexagonal", staggeraxis: "x", staggerindex: "even", hexsidelength: 2 });
  expect(hexagonal.stagger).toEqual({ axis: "x", index: "even", sideLength: 2 });
  const isometric = mapOf({ orientation: "isometric", layers: [objects([{ gid: 1, x: 10, y: 10 }])] });
  expect(objectsOf(isometric)).toMatchObject([{ x: 8, y: 6, pivotX: 2, pivotY: 4 }]);
  const moved = mapOf({ orientation: "isometric", tilewidth: 8, layers: [objects([{}], { offsetx: 4, offsety: 2 })] });
  expect(objectsOf(moved)).toMatchObject([{ x: 4, y: 0 }]);
});

test("JSON from before Tiled 1.2 is read", () => {
  const old = { ...TILES, tiles: { 1: { type: "wall" } }, tileproperties: { 1: { hard: true } } };
  const map = mapOf({ type: undefined, properties: { speed: 2 }, tilesets: [old] });
  expect([map.properties, map.tilesets[0].tiles]).toEqual([
    { speed: 2 },
    { 1: { type: "wall", properties: { hard: true } } },
  ]);
});

test("an image is opened only for a size that the map does not give", () => {
  const unsized = { ...TILES, imagewidth: undefined };
  expect(mapOf({ tilesets: [unsized] }, { "land.png": png(12, 4) }).tilesets[0].tileCount).toBe(3);
  expect(mapOf({ tilesets: [{ ...unsized, columns: 2, tilecount: 6 }] }).tilesets[0].image.height).toBe(12);
  expect(mapOf({}, { "land.png": png(12, 4) }).tilesets[0].tileCount).toBe(8);
  const { map, said } = read(tmj({ tilesets: [unsized] }));
  expect(said).toMatch(/image-left-out: tileset "land": "land.png"/);
  expect(map.layers[0].cells).toEqual([1, 2]);
});

test("paths lead from the map's folder, however the files name them", () => {
  const tileset = { ...TILES, image: "..\\art\\land.png", properties: [{ name: "f", type: "file", value: "a.txt" }] };
  const source = tmj({ tilesets: [{ firstgid: 1, source: "..\\sets\\deep\\land.tsj" }] });
  for (const [path, side] of [
    ["game/levels/map.tmj", "game/sets/deep/land.tsj"],
    ["C:\\game\\levels\\map.tmj", "C:/game/sets/deep/land.tsj"],
    ["https://example.com/levels/map.tmj", "https://example.com/sets/deep/land.tsj"],
  ]) {
    const { map } = read(source, { [side]: JSON.stringify(tileset) }, path);
    expect(map.name).toBe("map");
    expect(map.tilesets[0]).toMatchObject({
      image: { path: "../sets/art/land.png" },
      properties: { f: "../sets/deep/a.txt" },
    });
  }
});

test("a path on its author's disk stays out of the model", () => {
  const { map, said } = read(
    tmj({ tilesets: [{ ...TILES, image: "C:\\Users\\me\\land.png" }], properties: props({}) }),
  );
  expect(said).toContain("absolute-path");
  expect(map.tilesets[0].image.path).toBe("land.png");
});

test.each([
  ["a byte order mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows line ends", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["blank lines at the start", (text) => Buffer.from(`\n\n${text}`)],
])("%s changes nothing", (_, save) => {
  const files = Object.fromEntries(["cave.tmx", "rock.xml", "coin.tx"].map((name) => [name, save(String(CAVE[name]))]));
  expect(read(files["cave.tmx"], files, "cave.TMX").map).toEqual(cave());
});
