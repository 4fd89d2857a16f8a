import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { centreOfColour, expect, listenTo, pretendGpu, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { serveFolder } from "../../../scripts/testing/servers.js";
import { type OutsideProject, projectWith } from "../../../scripts/testing/tarballs.js";
import { filesOf } from "../../../scripts/testing/tutorials.js";

const TUTORIAL = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8");
const FILES = filesOf("tutorial.md");
const [BEE, PETAL] = [
  [255, 210, 60],
  [255, 126, 182],
];

let project: OutsideProject;
const write = (name, content) => writeFileSync(join(project.folder, name), content);

test.describe.configure({ mode: "serial" });
test.afterAll(() => project?.remove());
test.beforeAll(() => {
  project = projectWith(["render-loop", "random", "dungeon-gen", "grid-collision"]);
  for (const [name, code] of Object.entries(FILES)) write(name, code);
  for (const name of ["bee.png", "sip.wav"])
    cpSync(join(ROOT, "docs/tutorial", name), join(project.folder, "public", name));
});

/** Builds the game as its author would, and gives its JavaScript. */
function build() {
  project.buildWithVite();
  const folder = join(project.folder, "dist/assets");
  return readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("");
}

async function play(page, context) {
  const heard = await listenTo(page);
  const server = await serveFolder(join(project.folder, "dist"), "/");
  try {
    await page.setViewportSize({ width: 720, height: 420 });
    await page.clock.setFixedTime(5);
    await page.goto(server.url);
    await expect.poll(() => centreOfColour(page, BEE)).toMatchObject({ x: expect.closeTo(360, -1.3) });
    expect(await page.locator("canvas").evaluate((canvas, kind) => canvas.getContext(kind) !== null, context)).toBe(
      true,
    );
    await page.keyboard.down("ArrowLeft");
    await expect.poll(async () => (await centreOfColour(page, BEE))?.x).toBeLessThan(250);
    await page.keyboard.up("ArrowLeft");

    const flower = await centreOfColour(page, PETAL);
    await page.mouse.move(flower.x, flower.y);
    await page.mouse.down();
    await expect.poll(heard).toContainEqual(expect.objectContaining({ loop: false }));
    await expect.poll(() => centreOfColour(page, PETAL)).not.toMatchObject({ x: expect.closeTo(flower.x, -1) });
  } finally {
    await server.close();
  }
}

test("the tutorial's game is under 100 lines, and its rules run in Node", () => {
  expect(Object.keys(FILES)).toEqual(["index.html", "game.js", "main.js"]);
  expect(Object.values(FILES).join("").split("\n").length).toBeLessThan(100);
  write("check.js", [...TUTORIAL.matchAll(/```js\n(.*?)```/gs)].at(-1)[1]);
  expect(project.run(process.execPath, ["check.js"]).stdout).toBe("true true\n");
});

test("on Canvas 2D it holds no Excalibur, is under 25 kB gzip, and plays", async ({ page }) => {
  const script = build();
  expect(existsSync(join(project.folder, "node_modules/excalibur"))).toBe(false);
  expect(script).not.toMatch(/excalibur/i);
  // A constant from each of sine.ts and atan2.ts, which the game does not use.
  expect(script).not.toMatch(/6077100506303966|6\.077100506303966|24497866312686414/);
  expect(gzipSync(script).length).toBeLessThan(25_000);
  await play(page, "2d");
});

test("with one import changed it plays on Excalibur's WebGL", async ({ page }) => {
  project.addExcalibur();
  write("main.js", FILES["main.js"].replace("render-loop/canvas", "render-loop/excalibur"));
  expect(build()).toMatch(/excalibur/i);
  await pretendGpu(page);
  await play(page, "webgl2");
});

test("the second tutorial's rules run in Node, and a finger leads its bee under a camera", async ({ page }) => {
  const files = filesOf("tutorial/caves.md");
  for (const [name, code] of Object.entries(files)) write(name, code);
  expect(project.run(process.execPath, ["check.js"]).stdout).toBe("true 3\n");

  write("main.js", files["main.js"].replace("createLoop({", "window.loop = createLoop({"));
  build();
  const server = await serveFolder(join(project.folder, "dist"), "/");
  try {
    await page.setViewportSize({ width: 720, height: 420 });
    await page.clock.setFixedTime(5);
    await page.goto(server.url);
    await expect.poll(() => centreOfColour(page, BEE)).toMatchObject({ x: expect.closeTo(360, -1.3) });
    const start = await page.evaluate(() => loop.pause() ?? loop.state.bee.at);
    await page.mouse.click(400, 210);
    expect(await page.evaluate(() => loop.step() ?? loop.state.bee.at)).toEqual({ x: start.x + 1, y: start.y });
  } finally {
    await server.close();
  }
});
