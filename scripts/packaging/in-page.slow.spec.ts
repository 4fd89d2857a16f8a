import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { encode } from "fast-png";
import { centreOfColour, expect, test } from "../testing/browser.js";
import { serveFolder } from "../testing/servers.js";
import { projectWith } from "../testing/tarballs.js";
import { examplesOf, LIBRARIES } from "./published.js";
import { MAP, TILESET } from "./vite-project.js";

const GREEN = [0, 200, 0];
const WALK = `
  export const setup = 7;
  export const game = {
    init: (goal) => ({ x: 0, goal }),
    step: (state, [{ by }]) => void (state.x += by),
    moves: () => [[{ by: -1 }], [{ by: 2 }]],
    outcome: ({ x, goal }) => (x === goal ? "won" : undefined),
  };`;

test("every library's tarball works in a Vite page, with either backend", async ({ page }) => {
  const project = projectWith(LIBRARIES);
  project.addExcalibur();
  const write = (name, content) => writeFileSync(join(project.folder, name), content);
  const examples = LIBRARIES.flatMap(examplesOf);
  // A host runs in Node alone.
  const anywhere = examples.filter(({ language, code }) => language === "ts" && !code.includes("netplay/host"));
  const scriptsOf = (name) => examplesOf(name).filter(({ language }) => language === "js");
  const onCanvas = scriptsOf("render-loop");
  // A README that gains another kind of example needs a way to check it. Those in tsx are compiled by a tarball test.
  expect(new Set(examples.map(({ language }) => language))).toEqual(new Set(["ts", "js", "tsx", "css"]));
  expect(onCanvas).toHaveLength(2);

  for (const [at, { code }] of anywhere.entries()) write(`example-${at}.ts`, code);
  write(
    "index.html",
    `<script type="module">${anywhere.map((_, at) => `import "./example-${at}.ts";`).join("")} document.title = "ran";</script>`,
  );
  for (const backend of ["canvas", "excalibur"]) {
    write(`${backend}.ts`, examplesOf("render-loop")[0].code + onCanvas[0].code.replace('/canvas"', `/${backend}"`));
    write(
      `${backend}.html`,
      `<canvas style="width:600px;height:300px"></canvas><script type="module" src="${backend}.ts"></script>`,
    );
  }
  const [worker, main] = scriptsOf("playtest");
  write("worker.js", worker.code);
  write("search.js", main.code);
  write("game.js", WALK);
  write("search.html", '<script type="module" src="search.js"></script>');
  const green = encode({ width: 16, height: 16, channels: 3, data: new Uint8Array(Array(256).fill(GREEN).flat()) });
  for (const folder of ["levels", "art"]) mkdirSync(join(project.folder, folder));
  write("levels/cave.tmx", MAP);
  write("art/rock.tsx", TILESET);
  write("art/rock face.png", green);
  write("map.js", scriptsOf("tilemap")[0].code);
  write("map.html", '<canvas></canvas><script type="module" src="map.js"></script>');
  const frameTags = ["run", "attack"].map((name) => ({ name, from: 0, to: 0 }));
  write("hero.json", JSON.stringify({ frames: [{ frame: { x: 0, y: 0, w: 16, h: 16 } }], meta: { frameTags } }));
  write("hero.png", green);
  write(
    "atlas.js",
    `import { createView } from "@gridcade/render-loop/canvas";
    const canvas = document.querySelector("canvas");
    ${onCanvas[1].code} view.draw({ x: 40, y: 40, attackTicks: 0 });`,
  );
  write("atlas.html", '<canvas></canvas><script type="module" src="atlas.js"></script>');
  write(
    "vite.config.js",
    `import tileMaps from "@gridcade/tilemap/vite";
    const input = ["index.html", "canvas.html", "excalibur.html", "search.html", "map.html", "atlas.html"];
    export default { base: "./", plugins: [tileMaps()], build: { rolldownOptions: { input } } };`,
  );
  project.buildWithVite();
  write("dist/hero.png", green);

  const server = await serveFolder(join(project.folder, "dist"));
  try {
    const logs = [];
    page.on(
      "console",
      (message) => message.type() === "log" && logs.push(Promise.all(message.args().map((value) => value.jsonValue()))),
    );
    await page.goto(server.url);
    await expect(page).toHaveTitle("ran");
    const printed = (await Promise.all(logs)).flatMap((values) => format(...values).split("\n"));
    // A bundler may order the examples as it likes.
    expect(printed.sort()).toEqual(anywhere.flatMap(({ promised }) => promised).sort());
    page.removeAllListeners("console");

    await page.goto(`${server.url}search.html`);
    await expect(page).toHaveTitle("won");

    for (const name of ["map", "atlas"]) {
      await page.goto(`${server.url}${name}.html`);
      await expect.poll(() => centreOfColour(page, GREEN)).toBeDefined();
    }

    for (const backend of ["canvas", "excalibur"]) {
      await page.goto(`${server.url}${backend}.html`);
      await expect.poll(() => centreOfColour(page, GREEN)).toBeDefined();
      await page.keyboard.down("ArrowRight");
      await expect.poll(async () => (await centreOfColour(page, GREEN))?.x).toBeGreaterThan(40);
      await page.keyboard.up("ArrowRight");
    }
  } finally {
    await server.close();
    project.remove();
  }
});
