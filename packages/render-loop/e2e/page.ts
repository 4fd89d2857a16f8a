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

const ACTIONS = { fire: ["Space", "PadA"], left: ["ArrowLeft", "KeyA", "PadLeft"], map: ["M"] };

/**
 * Makes an input, whose `target` is a selector. Gives the function that takes a tick's sample, as text such as
 * "fire! left": "!" marks a fresh press.
 */
export async function addInput(page, options = {}) {
  const input = await page.evaluateHandle(
    ({ target, ...given }) => core.createInput({ ...given, target: target && document.querySelector(target) }),
    { actions: ACTIONS, ...options },
  );
  const sample = () =>
    input.evaluate((own) =>
      own
        .sample()
        .map(({ action, pressed }) => action + (pressed ? "!" : ""))
        .join(" "),
    );
  return Object.assign(sample, { input });
}

export async function listening(page, body, options) {
  await openPage(page, body);
  return addInput(page, options);
}
