import { plantAt, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { frameBoard } from "@gridcade/game-tower-defense/view";
import { createRun } from "@gridcade/render-loop";
import { parseTdl } from "@gridcade/tdl-parser";
import { downloadOf, expect } from "../../../scripts/testing/browser.js";

/** A road from (2,2) to (8,2), on bare grass. */
export function sourceOf(fields = {}) {
  const all = {
    LIFE: 3,
    MONEY: 300,
    PATH: "6R",
    PADDING: "2,2,2,2",
    WATER: 0,
    PLANTS: 0,
    WAVES: "[(1,0.2)_(2,0.5)];[(9,0.2)]",
    ...fields,
  };
  return Object.entries(all)
    .map(([key, value]) => `${key}=${value}\n`)
    .join("");
}

export async function pick(page, files) {
  const choosing = page.waitForEvent("filechooser");
  await page
    .getByRole("button", { name: /Open a level|Ouvrir un niveau/ })
    .last()
    .click();
  const list = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
  await (await choosing).setFiles(list);
}

/** What a player sees and does on the board of a level. */
export function playerOf(page, source) {
  const { state } = createRun(towerDefense, { setup: setupFor(parseTdl(source).level) });
  const { board } = state.world;
  const button = (name) => page.getByRole("button", { name });
  const pointOf = async (x, y) => {
    const box = await page.locator(".board canvas").boundingBox();
    const camera = frameBoard(board, box);
    return [
      box.x + box.width / 2 + (x + 0.5 - camera.x) * camera.zoom,
      box.y + box.height / 2 + (y + 0.5 - camera.y) * camera.zoom,
    ];
  };
  return {
    board,
    button,
    pointOf,
    lives: page.locator(".gauge.heart b"),
    gold: page.locator(".gauge.coin b"),
    wave: page.locator(".gauge.wave b"),
    click: async (x, y) => page.mouse.click(...(await pointOf(x, y))),
    tap: async (x, y) => page.touchscreen.tap(...(await pointOf(x, y))),
    treeTile() {
      for (let y = 0; y < board.height; y++)
        for (let x = 0; x < board.width; x++) if (plantAt(state, x, y) === "tree") return [x, y];
      throw new Error("the level has no tree");
    },
    async hurry() {
      await button(/^Speed/).click();
      await button(/^Speed/).click();
      await button(/Call now/).click();
    },
    /** The mean colour of the middle of a tile, as it is on screen. */
    async colourAt(x, y) {
      const [left, top] = await pointOf(x, y);
      const png = await page.screenshot({ clip: { x: left - 6, y: top - 6, width: 12, height: 12 } });
      return page.evaluate(
        async (bytes) => {
          const context = new OffscreenCanvas(1, 1).getContext("2d");
          context.imageSmoothingQuality = "high";
          context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 1, 1);
          const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
          return { red, green, blue };
        },
        [...png],
      );
    },
    async savedReplay() {
      await button("Watch the replay").click();
      return downloadOf(page, () => button("Save the replay").click());
    },
  };
}

export async function openLevel(page, site, source, others = {}, name = "trial.tdl") {
  await page.goto(`${site}tower-defense/`);
  await pick(page, { [name]: source, ...others });
  const player = playerOf(page, source);
  await expect(player.lives).toBeVisible();
  return player;
}

/** A WAVE file of silence. */
export function wavOf(seconds) {
  const samples = 8000 * seconds;
  const file = Buffer.alloc(44 + samples, 128);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(36 + samples, 4);
  for (const [index, word] of [16, 0x10001, 8000, 8000, 0x80001].entries()) file.writeUInt32LE(word, 16 + 4 * index);
  file.write("data", 36);
  file.writeUInt32LE(samples, 40);
  return file;
}
