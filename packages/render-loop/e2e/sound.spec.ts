import { join } from "node:path";
import { expect, test } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { openPage } from "./page.js";

test("an effect takes a volume and a pitch, but not from the state that a loop passes", async ({ page }) => {
  await openPage(page);
  await page.route("**/sip.wav", (route) => route.fulfill({ path: join(ROOT, "docs/tutorial/sip.wav") }));
  await page.evaluate(() => {
    const next = new Map();
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      next.set(this, to);
      return connect.call(this, to);
    };
    const gainFrom = (node) => (node ? (node.gain?.value ?? 1) * gainFrom(next.get(node)) : 1);
    globalThis.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      heard.push([gainFrom(this), this.playbackRate.value]);
    };
    globalThis.sound = core.createSound({ effects: { a: "sip.wav", b: "sip.wav" } });
    sound.setVolume({ effects: 0.5 });
    // With its clock stopped, all that follows is at one moment.
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", { value: 0 });
  });
  await page.keyboard.press("a");
  await page.waitForFunction(() => {
    for (const name of ["a", "b"]) sound.play(name, { volume: 0.25, pitch: 2 });
    return heard.length === 2;
  });
  const heard = await page.evaluate(() => {
    sound.play("a", { volume: 0.125 });
    sound.play({ type: "a" }, { volume: 0.5 });
    const game = { init: () => ({ volume: 9, pitch: -3 }), step: (_state, _commands, emit) => emit("b") };
    core.createLoop({ game, onEvent: sound.play }).step();
    return heard;
  });
  expect(heard.join(" ")).toBe("0.125,2 0.125,2 0.25,1 0.5,1");
  await expect(page.evaluate(() => sound.play("a", { pitch: 0 }))).rejects.toThrow("pitch above 0");
});
