import { downloadOf, expect } from "../../../scripts/testing/browser.js";
import { button, dab, newFile, openFile, test } from "./editor-page.js";
import { countDrafts, draftTexts } from "./stored.js";

const LEVEL = "LIFE=5\nMONEY=900\nPATH=3R1D3R\nPADDING=1,1,1,1\nWAVES=[(1,1)]\n";
const state = (page) => page.locator(".top-bar .state");
const text = (page) => page.locator(".cm-content");

async function write(page, comment) {
  await text(page).click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(`# ${comment}\n`);
}

/** Saves to a disk that takes until the page calls `finish`, by which time the library has the file. */
async function startSlowSave(page) {
  await page.evaluate(() => {
    const close = () => new Promise((finish) => Object.assign(globalThis, { finish }));
    globalThis.showOpenFilePicker = () => {};
    globalThis.showSaveFilePicker = async () => ({
      name: "disk.tdl",
      getFile: () => Promise.reject(new Error("not there yet")),
      createWritable: async () => ({ write: async () => {}, close }),
    });
  });
  await button(page, "File").click();
  await button(page, "Save to a file…").click();
  await page.waitForFunction("globalThis.finish !== undefined");
  await expect(state(page)).toHaveText("Saving…");
}

test("a reload during a save leaves no draft of what was saved", async ({ page, site }) => {
  await openFile(page, site, "bay.tdl", LEVEL);
  await write(page, "one");
  await expect.poll(() => countDrafts(page)).toBe(1);
  await write(page, "two");
  await startSlowSave(page);
  page.on("dialog", (warning) => warning.accept());
  await page.reload();
  await expect(text(page)).toContainText("# two");
  expect(await countDrafts(page)).toBe(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".alerts")).toBeEmpty();
});

test("Back during a save waits for it, and asks nothing", async ({ page, site }) => {
  await openFile(page, site, "bay.tdl", LEVEL);
  await write(page, "one");
  await startSlowSave(page);
  // Back passes the closed menu's step, reaches the library's, and is sent back to the file.
  const sentBack = page.evaluate(
    () => new Promise((resolve) => addEventListener("popstate", ({ state }) => state.index === 0 && resolve())),
  );
  await page.evaluate("history.back()");
  await sentBack;
  await expect(state(page)).toHaveText("Saving…");
  await page.evaluate("finish()");
  await button(page, "Edit bay.tdl").click();
  await expect(text(page)).toContainText("# one");
  expect(await countDrafts(page)).toBe(0);
});

test("an edit made during a save is unsaved, drafted and asked about", async ({ page, site }) => {
  await openFile(page, site, "bay.tdl", LEVEL);
  await startSlowSave(page);
  await page.evaluate("finish()");
  await write(page, "one");
  await page.evaluate("finish = undefined");
  await button(page, "Library (Esc)").click();
  await button(page, "Save and leave").click();
  await page.waitForFunction("globalThis.finish !== undefined");
  await write(page, "two");
  await page.evaluate("finish()");
  await button(page, "Stay").click();
  await expect(state(page)).toHaveText("Unsaved");
  await expect.poll(() => countDrafts(page)).toBe(1);
});

test("a file that replaces the open one offers the unsaved work that it replaced", async ({ page, site }) => {
  await openFile(page, site, "bay.tdl", LEVEL);
  await write(page, "mine");
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "bay.tdl"));
    return transfer;
  }, `${LEVEL}# theirs\n`);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await button(page, "Replace it").click();
  await button(page, "Restore it").click();
  await expect(text(page)).toContainText("# mine");
});

test("opening a backup keeps the unsaved work, even against an older draft of it", async ({ page, site }) => {
  const openBackupSettings = async () => {
    for (const name of ["File", "Settings"]) await button(page, name).click();
    await page.getByText("Your progress and files").click();
  };
  await openFile(page, site, "bay.tdl", LEVEL);
  await write(page, "one");
  await expect.poll(() => countDrafts(page)).toBe(1);
  await openBackupSettings();
  const buffer = await downloadOf(page, () => button(page, "Download a backup").click());
  await button(page, "Close").click();
  await write(page, "two");
  await expect.poll(() => draftTexts(page)).toEqual([expect.stringContaining("# two")]);

  page.on("dialog", (warning) => warning.accept());
  await openBackupSettings();
  await page.locator(".backup input").setInputFiles({ name: "a.gridcade", mimeType: "text/plain", buffer });
  await button(page, "Take the backup’s").click();
  await button(page, "Restore it").click();
  await expect(text(page)).toContainText("# two");
});

test("a draft is discarded from the list, or with its map, and never unasked", async ({ page, site }) => {
  await newFile(page, site, { kind: "ehm", name: "Isle", columns: 16, rows: 12 });
  await dab(page);
  await expect.poll(() => countDrafts(page)).toBe(1);
  page.on("dialog", (warning) => warning.accept());
  await page.reload();
  await button(page, "Not now").click();
  await button(page, "Library (Esc)").click();
  const row = page.locator(".drafts li");
  await button(row, "Discard it").click();
  await expect(row).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(row).toHaveCount(1);

  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toContainText(/left unsaved on .* goes too/);
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(row).toHaveCount(0);
  expect(await countDrafts(page)).toBe(0);
});

test.describe("two tabs that are offered one draft", () => {
  /** The first has restored it and written on, and the second still shows the offer. */
  async function offerToBoth(page, site) {
    await openFile(page, site, "bay.tdl", LEVEL);
    await write(page, "left");
    await expect.poll(() => countDrafts(page)).toBe(1);
    page.on("dialog", (warning) => warning.accept());
    await page.reload();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await expect(button(other, "Restore it")).toBeVisible();
    await button(page, "Restore it").click();
    await expect(text(page)).toContainText("# left");
    await write(page, "first");
    await expect.poll(() => draftTexts(page)).toEqual([expect.stringContaining("# first")]);
    return other;
  }

  test("each go on in a draft of their own", async ({ page, site }) => {
    const other = await offerToBoth(page, site);
    await button(other, "Restore it").click();
    await expect(text(other)).toContainText("# left");
    await write(other, "second");
    const both = ["# first", "# second"].map((comment) => expect.stringContaining(comment));
    await expect.poll(() => draftTexts(page)).toEqual(expect.arrayContaining(both));
  });

  test("cannot discard each other's work", async ({ page, site }) => {
    const other = await offerToBoth(page, site);
    await button(other, "Discard it").click();
    await expect(other.getByRole("dialog")).toHaveCount(0);
    expect(await draftTexts(page)).toEqual([expect.stringContaining("# first")]);
  });
});
