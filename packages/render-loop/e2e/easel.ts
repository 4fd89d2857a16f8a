import { expect, pixelsOf, pretendGpu } from "../../../scripts/testing/browser.js";
import { openPage } from "./page.js";

export const BACKENDS = ["Canvas 2D", "WebGL", "Excalibur's fallback"];

/** Runs in the page. */
function install(backend) {
  const colors = { r: "#f00", g: "#0f0", b: "#00f", w: "#fff", y: "#ff0", c: "#0ff", m: "#f0f", h: "#fff8" };
  /** A canvas with a pixel for each letter; "." is clear. */
  globalThis.paint = (...rows) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: rows[0].length, height: rows.length });
    const context = canvas.getContext("2d");
    for (const [y, row] of rows.entries())
      for (const [x, letter] of [...row].entries())
        if (colors[letter]) Object.assign(context, { fillStyle: colors[letter] }).fillRect(x, y, 1, 1);
    return canvas;
  };
  globalThis.open = (options) => {
    const canvas = document.querySelector("canvas");
    globalThis.view = core[backend]({ canvas, draw: (surface, draw) => draw(surface), ...options });
    return view.ready;
  };
}

/**
 * A page where `open(options)` makes a view on this backend. Gives the function that runs a drawing there, and returns
 * what is on the screen.
 */
export async function easel(page, backend) {
  if (backend === "WebGL") await pretendGpu(page);
  await openPage(page);
  await page.evaluate(install, backend === "Canvas 2D" ? "canvas" : "excalibur");
  return async (draw, argument, time = 0) => {
    await page.evaluate(`view.draw((surface) => (${draw})(surface, ${JSON.stringify(argument)}), 1, ${time})`);
    await page.evaluate(() => view.engine && new Promise((resolve) => view.engine.once("postframe", () => resolve())));
    expect(await page.evaluate(() => view.canvas.getContext("webgl2") !== null)).toBe(backend === "WebGL");
    return pixelsOf(page);
  };
}

export const colorAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];

/** The picture in the letters of `paint`, one for each square of 10 pixels; "?" is a mixed colour. */
export function lettersOf(picture, columns, rows) {
  const letterAt = (x, y) => {
    const rgb = colorAt(picture, 10 * x + 5, 10 * y + 5);
    return rgb.every((value) => value % 255 === 0) ? ".bgcrmyw"[(4 * rgb[0] + 2 * rgb[1] + rgb[2]) / 255] : "?";
  };
  return Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => letterAt(x, y)).join(""));
}

/** The greatest difference in any channel of any pixel. */
export const distance = (a, b) => a.data.reduce((most, value, at) => Math.max(most, Math.abs(value - b.data[at])), 0);
