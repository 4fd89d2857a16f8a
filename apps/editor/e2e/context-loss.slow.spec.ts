import { expect, loseContext, pixelsOf, pretendGpu } from "../../../scripts/testing/browser.js";
import { openFile, test } from "./editor-page.js";
import { openSea } from "./map-board.js";

test.use({ viewport: { width: 900, height: 500 } });

const BOARDS = {
  map: [".map-canvas", openSea],
  level: [
    ".level-board canvas",
    (page, site) => openFile(page, site, "a.tdl", "LIFE=5\nMONEY=90\nPATH=3R\nWAVES=[(1,1)]\n"),
  ],
};

for (const [kind, [canvas, open]] of Object.entries(BOARDS)) {
  test(`a ${kind} is drawn again, untouched, once its lost context is restored`, async ({ page, site }) => {
    const alone = `* { visibility: hidden !important; background: none !important } ${canvas} { visibility: visible !important }`;
    const colours = async () => new Set(new Uint32Array((await pixelsOf(page, alone)).data.buffer)).size;
    await pretendGpu(page);
    await open(page, site);
    await expect.poll(colours).toBeGreaterThan(100);
    const restore = await loseContext(page.locator(canvas));
    await expect.poll(colours).toBeLessThan(100);
    await restore();
    await expect.poll(colours).toBeGreaterThan(100);
  });
}
