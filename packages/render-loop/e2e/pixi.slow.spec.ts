import { cpSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { centreOfColour, expect, takeOverFrames, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { serveFolder } from "../../../scripts/testing/servers.js";
import { projectWith } from "../../../scripts/testing/tarballs.js";
import { filesOf } from "../../../scripts/testing/tutorials.js";

const BEE = [255, 210, 60];

test("the PixiJS recipe builds, follows the keys between its ticks, and replays", async ({ page }) => {
  const project = projectWith(["render-loop"]);
  const inProject = (path) => join(project.folder, path);
  let server: Awaited<ReturnType<typeof serveFolder>> | undefined;
  try {
    for (const [name, code] of Object.entries(filesOf("pixi.md"))) writeFileSync(inProject(name), code);
    cpSync(join(ROOT, "docs/tutorial/bee.png"), inProject("public/bee.png"));
    const pixi = realpathSync(join(ROOT, "packages/render-loop/node_modules/pixi.js"));
    symlinkSync(pixi, inProject("node_modules/pixi.js"), "junction");
    project.buildWithVite();
    server = await serveFolder(inProject("dist"), "/");

    await page.setViewportSize({ width: 500, height: 340 });
    await page.goto(server.url);
    await expect.poll(() => centreOfColour(page, BEE)).toBeDefined();
    const home = (await centreOfColour(page, BEE)).x;
    const pass = await takeOverFrames(page);
    const placeAfter = async (sixtieths) => {
      await pass(sixtieths);
      return (await centreOfColour(page, BEE)).x - home;
    };

    // The last real frame may bear a later time than the hand-run clock starts from.
    await pass(0);
    await page.keyboard.down("ArrowRight");
    const places = [await placeAfter(12), await placeAfter(1), await placeAfter(1)];
    await page.keyboard.up("ArrowRight");
    // A tick is three sixtieths, and ten pixels.
    for (const at of [1, 2]) expect(places[at] - places[at - 1]).toBeCloseTo(10 / 3, -0.3);
    const end = await placeAfter(12);
    expect(end).toBeGreaterThan(30);

    await page.keyboard.press("r");
    expect(await placeAfter(0)).toBeCloseTo(0, 0);
    let place = 0;
    for (let turn = 0; turn < 60 && place < end - 0.5; turn++) place = await placeAfter(60);
    expect(place).toBeCloseTo(end, 0);

    await page.keyboard.press("r");
    await page.keyboard.down("ArrowLeft");
    // The first frame after a start runs no tick.
    await pass(0);
    expect(await placeAfter(30)).toBeLessThan(end - 50);
  } finally {
    await server?.close();
    project.remove();
  }
});
