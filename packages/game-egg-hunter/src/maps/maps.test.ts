import { decodeEggMap, ELEMENT_TYPES } from "@gridcade/eggmap";
import { createRun } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { drawings } from "../art/index.js";
import { createGatherer } from "../bot/index.js";
import { checkMap } from "../check/index.js";
import { eggHunter, setupFor } from "../rules/index.js";
import { buildMaps, CATALOGUE, mapSources } from "./index.js";

const files = buildMaps(mapSources, (drawing) => drawings[drawing].map(() => new Uint8Array(4 * 64 * 64)));
const maps = Object.entries(files).map(([name, bytes]) => ({ name, bytes }));

test.each(maps)("$name has no warning, and the bot wins it on foot", (file) => {
  expect(checkMap(file, { readMap: (name) => files[name] }).diagnostics).toEqual([]);
  const run = createRun(eggHunter, { setup: setupFor([file]), seed: 1 });
  const bot = createGatherer();
  while (run.state.outcome === "playing" && run.tick < 60 * 60 * 20) run.step(bot.sample(run.state, run.tick));
  expect(run.state.outcome).toBe("won");
});

test("the three maps lead to each other, and use every type of element", () => {
  const decoded = maps.map(({ bytes }) => decodeEggMap(bytes).map);
  const used = decoded.flatMap(({ layers, elements }) =>
    layers.flatMap((layer) => [...new Set(layer)].flatMap((index) => elements[index]?.type ?? [])),
  );
  expect(new Set(used)).toEqual(new Set(ELEMENT_TYPES));
  expect(decoded.map(({ meta }) => new Set(meta.passages.flatMap(({ to }) => to.map ?? [])).size)).toEqual([2, 2, 2]);
});

test("a slip in a map's text names its place", () => {
  const build = (picture) => () => buildMaps([{ ...mapSources[0], picture }], () => [new Uint8Array(4 * 64 * 64)]);
  expect(build("... .?.")).toThrow('column 1, row 1: "?" means nothing');
  expect(build("... ..")).toThrow("row 1 has 2 cells");
});

test("the catalogue lists every drawing, and nothing else", () => {
  expect([...CATALOGUE.keys()].sort()).toEqual(Object.keys(drawings).sort());
});
