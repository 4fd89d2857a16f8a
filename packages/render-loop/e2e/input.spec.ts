import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, listenTo, setHidden, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { listening, openPage } from "./page.js";

test("a tap shorter than a tick is not lost, and a held key is one press", async ({ page }) => {
  const sample = await listening(page);
  await page.keyboard.press("Space");
  await page.keyboard.down("ArrowLeft");
  expect(await sample()).toBe("fire! left!");
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.press("a");
  expect(await sample()).toBe("left");
});

test("no key stays held after focus is lost, or the tab is hidden", async ({ page }) => {
  const sample = await listening(page, "<iframe></iframe>");
  for (const leave of [() => page.locator("iframe").click(), () => setHidden(page, true)]) {
    await page.mouse.click(600, 400);
    await page.keyboard.down("ArrowLeft");
    expect(await sample()).toBe("left!");
    await leave();
    expect(await sample()).toBe("");
    await page.keyboard.up("ArrowLeft");
  }
});

test("a letter is found on any layout, and typing and shortcuts stay with the page", async ({ page, context }) => {
  const sample = await listening(page, "<input>");
  await page.keyboard.press("Control+a");
  await page.locator("input").pressSequentially("a m");
  await expect(page.locator("input")).toHaveValue("a m");
  expect(await sample()).toBe("");
  await page.locator("input").blur();
  await (await context.newCDPSession(page)).send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "m",
    code: "Semicolon",
  });
  expect(await sample()).toBe("map!");
});

test("a binding that could never fire is refused", async ({ page }) => {
  await openPage(page);
  for (const [names, message] of [
    [["Right"], 'no key is called "Right"'],
    [["Space", "Spcae"], 'go: no key is called "Spcae"; did you mean "Space"?'],
    [["PadZ"], "use one of PadA, PadB"],
    ["Space", "a list"],
    [["Pointer"], "needs the view"],
  ]) {
    await expect(page.evaluate((go) => core.createInput({ actions: { go } }), names)).rejects.toThrow(message);
  }
});

test("under a camera a pointer is placed in the world, which may scroll beneath it", async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 200 });
  await openPage(page);
  await page.evaluate(() => {
    const view = core.canvas({ canvas: document.querySelector("canvas"), draw() {} });
    view.draw();
    window.camera = { x: 30, y: 5, zoom: 20 };
    window.input = core.createInput({ actions: { go: ["Pointer"] }, view, camera: () => camera });
  });
  await page.mouse.move(300, 60);
  await page.mouse.down();
  expect(await page.evaluate(() => input.sample())).toMatchObject([{ x: 35, y: 3 }]);
  expect(await page.evaluate(() => camera.x++ && input.sample())).toMatchObject([{ x: 36, y: 3 }]);
});

test("PointerUp is sent once, from where the pointer lets go", async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 200 });
  await openPage(page);
  await page.evaluate(() => {
    const view = core.canvas({ canvas: document.querySelector("canvas"), draw() {} });
    view.draw();
    window.input = core.createInput({ actions: { aim: ["Pointer"], fire: ["PointerUp"] }, view });
  });
  const sample = () => page.evaluate(() => input.sample());
  await page.mouse.move(300, 60);
  await page.mouse.down();
  expect(await sample()).toMatchObject([{ action: "aim", x: 300 }]);
  await page.mouse.move(100, 50);
  await page.mouse.up();
  expect(await sample()).toEqual([{ seat: 0, action: "fire", pressed: true, x: 100, y: 50 }]);
  await page.mouse.click(100, 50, { button: "right" });
  expect(await sample()).toEqual([]);
});

test("a hidden tab runs no tick, and makes none up afterwards", async ({ page }) => {
  await openPage(page);
  await page.evaluate(() => {
    window.clock = core.createManualClock();
    window.loop = core.createLoop({ game: core.defineGame({ init() {}, step() {} }), clock }).start();
  });
  await setHidden(page, true);
  await page.evaluate(() => [100, 100].map(clock.advance));
  await setHidden(page, false);
  expect(await page.evaluate(() => [60_000, 50].map(clock.advance) && loop.tick)).toBe(3);
});

test.describe("blocked audio", () => {
  const wav = `data:audio/wav;base64,${readFileSync(join(ROOT, "docs/tutorial/sip.wav")).toString("base64")}`;

  test("is silent, piles no effect up, and starts at the first key", async ({ page }) => {
    const heard = await listenTo(page);
    await openPage(page);
    await page.evaluate(async (url) => {
      // As a browser's autoplay policy leaves it.
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
      window.sound = core.createSound({ effects: { sip: url } });
      await audio.suspend();
      await sound.music(url);
      for (let time = 0; time < 5; time++) sound.play("sip");
    }, wav);
    expect(await heard()).toMatchObject([{ loop: true }]);
    await page.keyboard.press("x");
    await page.waitForFunction(() => audio.state === "running");
    await page.evaluate(() => [{ type: "sip" }, "sip", "unknown"].map(sound.play));
    expect(await heard()).toMatchObject([{ loop: true }, { loop: false }]);
    await setHidden(page, true);
    await page.waitForFunction(() => audio.state === "suspended");
  });

  test("or no audio at all, does no harm", async ({ page }) => {
    await openPage(page);
    const played = await page.evaluate((url) => {
      window.AudioContext = undefined;
      const sound = core.createSound({ effects: { sip: url } });
      sound.play("sip");
      sound.setVolume({ music: 0.5 });
      return sound.music(url);
    }, wav);
    expect(played).toBe(false);
  });
});
