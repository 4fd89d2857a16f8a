import { expect, test } from "vitest";
import { gridOf, hasAt, objectsOf, tilesAt } from "../index.js";
import { cave, layer, mapOf, props } from "../testing/samples.js";

function picture({ width, blocked, oneWay }) {
  const signs = [...blocked].map((solid, at) => ".#-?"[solid + 2 * oneWay[at]]).join("");
  return signs.match(new RegExp(`.{${width}}`, "g")).join(" ");
}

test("by default, a tile's class or true property makes it solid or one-way, flipped or not", () => {
  expect(picture(gridOf(cave()))).toBe("..-. .... ####");
});

test("a name is a layer, a group, a class or a property, and a list or a test does as well", () => {
  expect(picture(gridOf(cave(), { solid: "ground" }))).toBe("..-. #..# ####");
  expect(picture(gridOf(cave(), { solid: "land", oneWay: [] }))).toBe("..#. #..# ####");
  expect(picture(gridOf(cave(), { solid: ["spikes", "shiny"], oneWay: "solid" }))).toBe(".... #..# ----");
  const solid = ({ shapes }, column, row) => shapes.length > 0 || (column === 0 && row === 2);
  expect(picture(gridOf(cave(), { solid }))).toBe("..-. ...# #...");
});

test.each([{ name: "Solid" }, { class: "solid" }, { properties: props({ solid: true }), visible: false }])(
  "a layer with %j is solid",
  (more) => expect(picture(gridOf(mapOf({ layers: [layer([0, 1], more)] })))).toBe(".#"),
);

test("a solid tile wins over a one-way tile of another layer, above or below", () => {
  const layers = [layer([1, 1], { name: "One_way" }), layer([0, 1], { name: "solid" })];
  for (const order of [layers, layers.toReversed()]) expect(picture(gridOf(mapOf({ layers: order })))).toBe("-#");
});

test("a name that is given and matches nothing is an error that lists what there is; a default is not", () => {
  expect(() => gridOf(cave(), { oneWay: ["spikes", "ledge"] })).toThrow(
    /oneWay is "ledge".*"cave".*it has "ground", "land", "solid", "oneWay", "spikes", "coin", "shiny"$/,
  );
  expect(picture(gridOf(mapOf()))).toBe("..");
});

test("a layer counts where it is drawn", () => {
  expect(picture(gridOf(mapOf({ layers: [layer([1, 0], { name: "solid", offsetx: 3 })] })))).toBe(".#");
});

test("an IntGrid counts by its values, on cells of its own size, and not by the tiles that dress it", () => {
  const map = mapOf({ width: 6, layers: [] });
  const values = [
    { value: 1, name: "stone", color: "#000000", group: "solid" },
    { value: 2, name: "ladder", color: "#000000" },
  ];
  const [base] = mapOf().layers;
  const walls = { ...base, width: 3, tileWidth: 8, tileHeight: 8, cells: [0, 0, 1], placed: [[17, 1, 2]] };
  const level = { ...map, layers: [{ ...walls, intGrid: { cells: [1, 2, 0], values } }] };
  expect(picture(gridOf(level))).toBe("##....");
  expect(picture(gridOf(level, { solid: "a", oneWay: "ladder" }))).toBe("##--..");
  expect(tilesAt(level, 3, 0)).toMatchObject([{ value: 2, gid: 0, type: "ladder" }]);
  expect(tilesAt(level, 5, 0).map(({ gid }) => gid)).toEqual([1, 2]);
});

test("a cell is asked for by any point in it, and outside the map there is nothing", () => {
  const map = cave();
  expect(tilesAt(map, 3.9, 1.2)).toMatchObject([{ type: "spikes", layer: { name: "ground" } }]);
  expect([hasAt(map, 3, 1, "spikes"), hasAt(map, 2, 1, "spikes"), hasAt(map, 3, 1, "lava")]).toEqual([
    true,
    false,
    false,
  ]);
  expect([-0.5, 4, Number.NaN].flatMap((column) => tilesAt(map, column, 2))).toEqual([]);
});

test("what is not a map is named", () => {
  expect(() => objectsOf({ maps: [cave()] })).toThrow("objectsOf takes one map");
});
