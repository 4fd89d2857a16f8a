import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { type OutsideProject, projectWith } from "../../scripts/testing/tarballs.js";

let project: OutsideProject;
beforeAll(() => {
  project = projectWith(["tilemap"]);
  return project.remove;
});

async function bundleOf(names) {
  const input = join(project.folder, "page.js");
  writeFileSync(input, `import { ${names} } from "@gridcade/tilemap"; console.log(${names});`);
  const options = { write: false, rolldownOptions: { input } };
  const [chunk] = (await build({ root: project.folder, configFile: false, logLevel: "error", build: options })).output;
  const dependencies = chunk.moduleIds.filter((id) => /node_modules.*node_modules/.test(id));
  return { code: chunk.code, dependencies };
}

test("a page that only plays a map ships no reader, and is as small as the README says", async () => {
  const playing = await bundleOf("atlasesOf, drawMap, gridOf, hasAt, objectsOf, spriteOf, tileOf, tilesAt");
  const reading = await bundleOf("readTileMap");
  expect([playing, reading].map(({ code }) => code.includes("bad-syntax"))).toEqual([false, true]);
  expect([playing, reading].map(({ dependencies }) => dependencies.length > 0)).toEqual([false, true]);
  const [, stated] = /only plays a map takes ([\d.]+) kB/.exec(
    readFileSync(new URL("README.md", import.meta.url), "utf8"),
  );
  expect(gzipSync(playing.code, { level: 9 }).length / 1000).toBeCloseTo(Number(stated), 0);
});

test.each(["import", "require"])("Node reads a map with its side files, through %s", (through) => {
  cpSync(new URL("src/testing/cave", import.meta.url), join(project.folder, "levels"), { recursive: true });
  const source = `
    import { objectsOf } from "@gridcade/tilemap";
    import { readTileMapFile } from "@gridcade/tilemap/node";
    const { maps, files } = readTileMapFile("levels/cave.tmx");
    console.log(files.length, objectsOf(maps[0], "coin")[0].properties.worth);`;
  expect(project.runTypeScript(source, through)).toBe("3 5");
});
