import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, nextFrame } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { driver as dungeon } from "../../dungeon/e2e/driver.js";
import { driver as eggHunter } from "../../egg-hunter/e2e/driver.js";
import { driver as invaders } from "../../invaders/e2e/driver.js";
import { driver as towerDefense } from "../../tower-defense/e2e/driver.js";

export const DRIVERS = [towerDefense, eggHunter, invaders, dungeon];

/** Little to draw, and no dialog that a click must wait for. */
export const CHEAP_PAGE = { viewport: { width: 640, height: 480 }, contextOptions: { reducedMotion: "reduce" } };

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Each file is its path under `fixtures/`, or its name and its content. */
export async function drop(page, ...files) {
  const named = files.map((file) =>
    Array.isArray(file) ? file : [file.split("/").at(-1), readFileSync(join(ROOT, "fixtures", file))],
  );
  await page.evaluate(
    (all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of all)
        dataTransfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    named.map(([name, content]) => [name, Buffer.from(content).toString("base64")]),
  );
}

/** The values of the records whose key starts with `prefix`, as the browser holds them. */
export function storedRecords(page, prefix) {
  return page.evaluate(async (from) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("gridcade"));
    const records = database.transaction("records").objectStore("records");
    const all = await done(records.getAll(IDBKeyRange.bound(from, `${from}\uffff`)));
    database.close();
    return all.map(({ value }) => value);
  }, prefix);
}

/** A game's driver on one page. */
export function playerOf(page, driver) {
  const progress = () => driver.progress(page);
  return {
    page,
    progress,
    enter: () => driver.enter(page),
    advance: () => driver.advance(page),
    openMenu: () => driver.openMenu(page),
    leave: () => driver.leave(page),
    press: (name) => button(page, name).click(),
    expectProgress: (expected) => expect.poll(progress, { intervals: [50] }).toBe(expected),
    expectPaused: () => expect.poll(() => driver.isPaused(page), { intervals: [50] }).toBe(true),
    /** Plays on, opens the menu, and gives how far the game is. */
    async play() {
      await driver.advance(page);
      await driver.openMenu(page);
      await nextFrame(page);
      return progress();
    },
    async storedTick() {
      const saves = await storedRecords(page, `${driver.name}/save-summary:`);
      return Math.max(0, ...saves.map(({ tick }) => tick));
    },
  };
}

export async function startPlaying(page, site, driver) {
  await page.goto(`${site}${driver.name}/`);
  await driver.enter(page);
  return playerOf(page, driver);
}
