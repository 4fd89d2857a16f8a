import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { addElements, createEggMap, encodeEggMap, setCell } from "../../packages/eggmap/src/index.js";
import { layer, project as ldtk, level, tile } from "../../packages/tilemap/src/ldtk/testing/project.js";
import { must, ROOT } from "../testing/outside-project.js";
import { LEVEL, MAP, pictureOf, TILESET, type ViteProject, viteProject } from "./vite-project.js";

let project: ViteProject;
const node = (...words) => project.run(process.execPath, words);
const vite = (...words) => node(join(ROOT, "node_modules/vite/bin/vite.js"), ...words);

beforeAll(() => {
  project = viteProject();
  const island = createEggMap({ width: 3, height: 2, tileWidth: 1, tileHeight: 1 });
  setCell(island, 1, 1, addElements(island, [{ pixels: Uint8Array.of(1, 2, 3, 255) }])[0]);
  const layers = [layer("Tiles", { gridTiles: [tile(0, 0, 1)] })];
  project.write({
    "levels/b.TDL": Buffer.from(`\ufeff${LEVEL}`, "utf16le"),
    "levels/island.ehm": encodeEggMap(island),
    "levels/copy.tmx": MAP,
    "levels/world.ldtk": ldtk([level("First", layers), level("Second", layers)]),
    "levels/art/rock.png": pictureOf(32),
    "same.js": `
      import { deepStrictEqual as same } from "node:assert";
      import { readFileSync } from "node:fs";
      import { decodeEggMap } from "@gridcade/eggmap";
      import { parseTdl } from "@gridcade/tdl-parser";
      import { atlasesOf } from "@gridcade/tilemap";
      import { readTileMapFile } from "@gridcade/tilemap/node";
      import raw from "./levels/a.tdl?raw";
      import island from "./levels/island.ehm";
      import url from "./levels/island.ehm?url";
      import * as cave from "./levels/cave.tmx";
      import * as world from "./levels/world.ldtk";

      const levels = import.meta.glob("./levels/*.{tdl,TDL}", { eager: true, import: "default" });
      same(Object.values(levels), [parseTdl(raw).level, parseTdl(raw).level]);
      same(island, decodeEggMap(new Uint8Array(readFileSync("levels/island.ehm"))).map);
      same(/island.*\\.ehm$/.test(url), true);
      for (const [file, { default: map, maps, atlases }] of [["cave.tmx", cave], ["world.ldtk", world]]) {
        same(maps, readTileMapFile("levels/" + file).maps);
        same(map === maps[0], true);
        same(atlases, atlasesOf(map, () => atlases[0].image));
        console.log(atlases[0].image);
      }`,
  });
  return project.remove;
});

/** The files that a build of this script gives. */
function built(main, ...flags) {
  project.write({ "main.js": main });
  must(vite("build", ...flags));
  const folder = join(project.folder, "dist/assets");
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

test("in a server's build, each import is what the reader gives, and pictures are under the base", () => {
  must(vite("build", "--ssr", "same.js", "--base", "/game/"));
  expect(must(node("dist/same.js"))).toMatch(/^\/game\/assets\/rock%20face-.*\.png\n\/game\/assets\/rock-.*\.png\n$/);
});

test.each(["import", "require"])("a plugin is both the default export and a named one, through %s", (through) => {
  const source =
    'import plugin, { eggMaps } from "@gridcade/eggmap/vite"; console.log(plugin === eggMaps, plugin().name);';
  expect(project.runTypeScript(source, through)).toBe("true gridcade:egg-maps");
});

test("under Vitest too, each import is what the reader gives", () => {
  project.write({ "same.test.js": 'test("same", () => import("./same.js"));' });
  symlinkSync(join(ROOT, "node_modules/vitest"), join(project.folder, "node_modules/vitest"), "junction");
  expect(must(node("node_modules/vitest/vitest.mjs", "run", "--globals"))).toContain("/levels/art/rock.png");
});

test("a page holds no parser, nor the levels, frames and pictures that it does not use", () => {
  const files = built(`
    import a from "./levels/a.tdl"; import b from "./levels/island.ehm"; import c from "./levels/world.ldtk";
    console.log(a, b, c);`);
  const [script, ...others] = Object.values(files);
  expect(others).toEqual([]);
  expect(script.length).toBeLessThan(4000);
  expect(script).toContain("First");
  expect(script).not.toMatch(/Second|frames/);
});

test("a picture that only the page's styles use stays", () => {
  project.write({ "look.css": 'body { background: url("./art/rock face.png") }' });
  const files = built('import "./look.css"; import map from "./levels/cave.tmx"; console.log(map);');
  expect(Object.keys(files).filter((name) => name.endsWith(".png"))).toHaveLength(1);
});

test("maps that share a tileset share its frames, and a worker can import a map", () => {
  project.write({ "worker.js": 'import { atlases } from "./levels/world.ldtk"; postMessage(atlases);' });
  const files = built(`
    import { atlases } from "./levels/cave.tmx"; import * as copy from "./levels/copy.tmx";
    console.log(atlases, copy.atlases, new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));`);
  expect(Object.keys(files).map((name) => name.replace(/-.{8}\./, "."))).toEqual([
    "index.js",
    "rock face.png",
    "rock.png",
    "worker.js",
  ]);
  expect(Object.values(files)[0].split("@8,0,8,8")).toHaveLength(2);
});

test.each([
  ["bad.tdl", { "bad.tdl": LEVEL.replace("0.5", "0,5") }, 1, "bad.tdl:4:11 error decimal-comma"],
  ["bad.ehm", { "bad.ehm": "no archive" }, 1, "bad.ehm error not-a-zip"],
  ["odd.tdl", { "odd.tdl": `${LEVEL}LIFE=3` }, 0, "warning repeated-field"],
  [
    "levels/bad.tmx",
    { "levels/bad.tmx": MAP.replace("rock", "bad"), "art/bad.tsx": TILESET.replace("rock face", "gone") },
    1,
    "bad.tsx:2:16 error missing-picture",
  ],
])("a build says what is wrong with %s", (name, files, status, words) => {
  project.write({ ...files, "main.js": `import level from "./${name}"; console.log(level);` });
  const outcome = vite("build");
  expect(outcome.stdout + outcome.stderr).toContain(words);
  expect(outcome.status).toBe(status);
});

test.each([
  ["bundler", "preserve"],
  ["nodenext", "nodenext"],
])("types come from tsconfig.json or from a reference, with %s resolution", (moduleResolution, module) => {
  const types = ["@gridcade/tilemap/vite", "@gridcade/eggmap/vite"];
  project.write({
    "tsconfig.json": JSON.stringify({
      compilerOptions: { strict: true, noEmit: true, module, moduleResolution, types },
      files: ["typed.ts", "config.cts"],
    }),
    "config.cts": 'import { tileMaps } from "@gridcade/tilemap/vite"; tileMaps().name;',
    "typed.ts": `/// <reference types="@gridcade/tdl-parser/vite" />
      import { gridOf } from "@gridcade/tilemap";
      import level from "./levels/a.tdl";
      import island from "./levels/island.ehm";
      import cave from "./levels/cave.tmx";
      import world, { atlases, maps } from "./levels/world.ldtk";
      export const right: number[] = [level.life, island.layers.length, gridOf(cave).width, maps[0].width];
      // @ts-expect-error
      export const a: string = level.life;
      // @ts-expect-error
      export const b: string = island.width;
      // @ts-expect-error
      export const c: string = world.width;
      // @ts-expect-error
      export const d: number = atlases[0].image;`,
  });
  expect(must(node(join(ROOT, "node_modules/typescript/bin/tsc")))).toBe("");
});
