import { join } from "node:path";
import { bundleForPage } from "../../../scripts/testing/browser.js";

let bundle: Promise<string> | undefined;

/** A page with a canvas, and the package as the global `core`. */
export async function openPage(page, body = '<canvas style="display: block; width: 100vw; height: 100vh"></canvas>') {
  bundle ??= bundleForPage(join(import.meta.dirname, "harness.ts"), "core");
  const html = `<!doctype html><body style="margin: 0">${body}`;
  await page.route("http://localhost/", (route) => route.fulfill({ contentType: "text/html", body: html }));
  await page.goto("http://localhost/");
  await page.addScriptTag({ content: await bundle });
}
