import { test as base, downloadOf, expect } from "../../../scripts/testing/browser.js";

/** The editor lists none of the games' own maps and levels, which spares each test the painting of their cards. */
export const test = base.extend({
  async context({ context }, use) {
    await context.addInitScript(() => {
      if (!location.pathname.endsWith("/editor/")) return;
      const { fetch } = globalThis;
      globalThis.fetch = async (url, options) => {
        const response = await fetch(url, options);
        if (!String(url).endsWith("content.json")) return response;
        return Response.json((await response.json()).filter((path) => !/\.(?:ehm|tdl)$/.test(path)));
      };
    });
    await use(context);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const opened = (page, name) => expect(page.locator(".top-bar h1")).toHaveText(name);

/** `name` has no extension. `start` is the label of what a map starts from. */
export async function newFile(page, site, { kind, name, columns, rows, start, seed }) {
  await page.goto(`${site}editor/`);
  await button(page, kind === "ehm" ? "New map" : "New level").click();
  const form = page.getByRole("dialog");
  await form.getByLabel("Name").fill(name);
  if (columns) await form.getByLabel("Columns").fill(String(columns));
  if (rows) await form.getByLabel("Rows").fill(String(rows));
  if (start) await form.getByLabel("Start from").selectOption({ label: start });
  if (seed) await form.getByLabel("Seed").fill(seed);
  await button(form, "Create").click();
  await opened(page, `${name}.${kind}`);
}

/** Picks files as in a browser that cannot write them back. */
export async function pickFiles(page, ...files) {
  await page
    .locator(".editor-home input[type=file]")
    .setInputFiles(
      files.map(([name, bytes]) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) })),
    );
}

export async function openHome(page, site) {
  await page.addInitScript("globalThis.showOpenFilePicker = undefined");
  await page.goto("about:blank");
  await page.goto(`${site}editor/`);
}

export async function openFile(page, site, name, bytes) {
  await openHome(page, site);
  await pickFiles(page, [name, bytes]);
  await opened(page, name);
}

export async function saveAndRead(page) {
  const bytes = await downloadOf(page, () => page.keyboard.press("Control+s"));
  await expect(page.locator(".top-bar .state")).not.toHaveText("Saving…");
  return bytes;
}

export const gameFrame = (page) => page.frameLocator("iframe.test-play");

/** Paints once on a map with the tool that it opens with, this share of the picture's width from its middle. */
export async function dab(page, aside = 0) {
  const canvas = page.locator(".map-canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width * (0.5 + aside), y: height / 2 } });
  await expect(page.locator(".top-bar .state")).toHaveText("Unsaved");
}
