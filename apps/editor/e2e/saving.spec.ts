import { decodeEggMap } from "@gridcade/eggmap";
import { expectAccessible } from "../../../scripts/testing/accessibility.js";
import { downloadOf, expect } from "../../../scripts/testing/browser.js";
import { button, dab, newFile, openHome, saveAndRead, test } from "./editor-page.js";
import { countDrafts } from "./stored.js";

const ISLE = { kind: "ehm", name: "Isle", columns: 16, rows: 12 };
const state = (page) => page.locator(".top-bar .state");
const landOf = (bytes) => decodeEggMap(bytes).map.layers[1].filter((element) => element >= 0).length;
const dialog = (page, name) => page.getByRole("dialog", { name });

const stored = (page, store) =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("gridcade"));
    const shelf = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([result(shelf.getAllKeys()), result(shelf.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index].hash ?? true]));
  }, store);

async function current(page) {
  await button(page, "File").click();
  return downloadOf(page, () => button(dialog(page, "File"), "Download").click());
}

test("after a reload, unsaved work is offered, and replaces nothing until it is saved", async ({ page, site }) => {
  await newFile(page, site, ISLE);
  const saved = await stored(page, "names");
  await dab(page);
  await expect.poll(() => countDrafts(page)).toBe(1);
  const work = await current(page);
  page.on("dialog", (warning) => warning.accept());

  await page.reload();
  await expect(button(page, "Not now")).toBeVisible();
  await expectAccessible(page, "the offer of a draft");
  await button(page, "Not now").click();
  expect(landOf(await current(page))).toBe(0);
  await button(page, "Library (Esc)").click();
  await button(page.locator(".drafts"), "Open").click();
  await button(page, "Restore it").click();
  await expect(state(page)).toHaveText("Unsaved");
  expect(await stored(page, "names")).toEqual(saved);
  expect(landOf(await saveAndRead(page))).toBe(landOf(work));
  await expect.poll(() => countDrafts(page)).toBe(0);

  await button(page, "File").click();
  await button(page, "Backups").click();
  await button(dialog(page, "Backups"), "Open").click();
  await expect(state(page)).toHaveText("Unsaved");
  expect(landOf(await current(page))).toBe(0);
});

test("Esc and Back ask before unsaved work is left", async ({ page, site }) => {
  await newFile(page, site, ISLE);
  await dab(page);
  await page.keyboard.press("Escape");
  await button(page, "Stay").click();
  await page.goBack();
  await button(page, "Stay").click();
  // Back closes a dialog, or the question itself, and goes no further.
  for (const name of ["File", "Library (Esc)"]) {
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await page.keyboard.press("Control+z");
  await expect(state(page)).toHaveText("Saved");
  await page.keyboard.press("Control+y");
  await page.goBack();
  await button(page, "Leave without saving").click();
  await button(page, "Edit Isle.ehm").click();
  expect([landOf(await current(page)), await countDrafts(page)]).toEqual([0, 0]);
});

test("two tabs on one map do not overwrite each other", async ({ page, site, context }) => {
  await newFile(page, site, ISLE);
  await dab(page);
  await expect.poll(() => countDrafts(page)).toBe(1);
  const other = await context.newPage();
  await other.goto(page.url());
  await dab(other, -0.2);
  await dab(other, 0.2);
  const theirs = await saveAndRead(other);
  const library = await stored(page, "names");

  await expect(page.getByText("The library has a later save")).toBeVisible();
  await page.keyboard.press("Control+s");
  await expect(dialog(page, "This file has changed")).toBeVisible();
  await expectAccessible(page, "a file that has changed");
  expect(await stored(page, "names")).toEqual(library);
  await button(page, "Save mine as a copy").click();
  await expect(page.locator(".top-bar h1")).toHaveText("Isle 2.ehm");
  expect(await stored(page, "names")).toMatchObject(library);
  expect(2 * landOf(await current(page))).toBe(landOf(theirs));
});

test("a full store says so, keeps the old copy whole, and downloads the work", async ({ page, site, context }) => {
  await newFile(page, site, ISLE);
  const before = [await stored(page, "names"), await stored(page, "contents")];
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...rest) {
      // After the bytes and before the name, which is the worst moment.
      if (this.name !== "contents") throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, rest);
    };
  });
  await dab(page);
  expect(landOf(await saveAndRead(page))).toBeGreaterThan(0);
  await expect(page.locator(".alerts")).toContainText("the library keeps its old copy");
  await expect(state(page)).toHaveText("Unsaved");
  expect([await stored(page, "names"), await stored(page, "contents")]).toEqual(before);
  const later = await context.newPage();
  await later.goto(page.url());
  expect(landOf(await current(later))).toBe(0);
});

test("with storage refused, a map is still made, downloaded and played", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await newFile(page, site, { ...ISLE, columns: 24, rows: 20, start: "A generated island", seed: "1" });
  expect(landOf(await saveAndRead(page))).toBeGreaterThan(50);
  await expect(page.locator(".alerts")).toContainText("Your work was downloaded instead");
  await page.keyboard.press("F5");
  await expect(page.frameLocator(".test-play").locator("canvas.world")).toBeVisible();
});

test("the file that was opened is written, unless it has changed or cannot be", async ({ page, site }) => {
  await newFile(page, site, ISLE);
  const blank = await saveAndRead(page);
  await openHome(page, site);
  // The browser's own picker cannot be driven; the file that it gives is a real one, in the site's private folder.
  await page.evaluate(
    async (bytes) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle("disk.ehm", { create: true });
      const write = async (content) => {
        const stream = await handle.createWritable();
        await stream.write(content);
        await stream.close();
      };
      await write(new Uint8Array(bytes));
      Object.assign(globalThis, { handle, write, showOpenFilePicker: async () => [handle] });
    },
    [...blank],
  );
  const onDisk = async () =>
    Uint8Array.from(
      await page.evaluate(
        "handle.getFile().then((file) => file.arrayBuffer()).then((all) => [...new Uint8Array(all)])",
      ),
    );
  await button(page, "Edit Isle.ehm").click();
  await button(page, "Library (Esc)").click();
  await button(page, "Open a file").click();

  await dab(page);
  await page.keyboard.press("Control+s");
  await expect(page.getByText("Saved to disk.ehm")).toBeVisible();
  const first = await onDisk();
  expect(landOf(first)).toBeGreaterThan(0);

  await page.evaluate("write('theirs')");
  await dab(page, 0.2);
  await page.keyboard.press("Control+s");
  await expect(dialog(page, "This file has changed")).toContainText("Another program");
  await button(page, "Overwrite it").click();
  await expect(state(page)).toHaveText("Saved");
  const second = await onDisk();
  expect(landOf(second)).toBe(2 * landOf(first));

  await page.evaluate("FileSystemWritableFileStream.prototype.write = () => Promise.reject(new Error('disk full')); 0");
  await dab(page, -0.2);
  expect(landOf(await saveAndRead(page))).toBe(3 * landOf(first));
  await expect(page.locator(".alerts")).toContainText("disk.ehm could not be written, and is as it was (disk full)");
  expect(await onDisk()).toEqual(second);
});
