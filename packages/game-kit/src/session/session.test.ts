import { verifyReplay } from "@gridcade/render-loop";
import { expect, test, vi } from "vitest";
import { counter, openCounter, storedTicks } from "../testing/counter.js";

function hide() {
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
}

test.each([
  ["the clock, with no frame", false, () => vi.advanceTimersByTime(5000)],
  ["a pause", true, ({ session }) => session.pause()],
  ["a hidden tab", true, hide],
  ["a lost focus", true, () => dispatchEvent(new Event("blur"))],
  ["a page that is about to reload", false, () => dispatchEvent(new Event("beforeunload"))],
  ["a page that closes", true, () => dispatchEvent(new Event("pagehide"))],
  ["a dialog", false, ({ app }) => (app.covered.value = true)],
  ["a replay", true, ({ app }) => (app.replaying.value = true)],
  ["leaving", false, ({ session }) => session.close()],
])("a game is saved by %s", async (_, pauses, act) => {
  const tab = openCounter();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  await tab.run(7);
  const session = await tab.session();
  act({ session, app: tab.app });
  await tab.saves.list();
  expect([await storedTicks(), session.paused]).toEqual([[7], pauses]);
});

test("a dialog holds the game only while it is open", async () => {
  const tab = openCounter();
  tab.app.covered.value = true;
  await tab.run(5);
  tab.app.covered.value = false;
  tab.clock.advance(100);
  expect(await tab.count()).toBe(1);
});

test("what is done in a pause is saved at once", async () => {
  const tab = openCounter();
  await tab.play(3);
  (await tab.session()).apply({ action: "sell" });
  await tab.saves.list();
  expect(await storedTicks()).toEqual([4]);
});

test("a save goes on paused with no tick played again, and its replay starts at tick 0", async () => {
  const first = openCounter();
  (await first.session()).send({ action: "jump" });
  await first.run(45);
  await first.leave();
  const step = vi.fn(counter.step);
  const second = openCounter({ game: { ...counter, step } });
  const session = await second.session();
  expect([session.resumed, session.paused, step.mock.calls.length]).toEqual([true, true, 0]);
  await second.play(20);
  expect(session.replay().commands).toEqual([[1, 1, [{ action: "jump", seat: 0 }]]]);
  expect(verifyReplay(counter, session.replay())).toMatchObject({ ok: true, state: { count: 65 } });
  expect(await storedTicks()).toEqual([65]);
});

test("a tick that throws is never saved, and never wins", async () => {
  const onEnd = vi.fn();
  const tab = openCounter({ goal: 6, parts: { onEnd } });
  await tab.play(3);
  await tab.run(2);
  const session = await tab.session();
  session.send({ action: "fail" });
  expect(() => tab.clock.advance(100)).toThrow("half a tick");
  session.pause();
  await tab.leave();
  expect([tab.app.failure.value.message, onEnd.mock.calls, await storedTicks()]).toEqual(["half a tick", [], [3]]);
});

test("a fault between frames shows the error page, and does not leave the game frozen", async () => {
  const tab = openCounter({ parts: { onFrame: ({ count }) => count > 0 && JSON.parse("?") } });
  await expect(tab.run(1)).rejects.toThrow(SyntaxError);
  expect(tab.app.failure.value).toBeInstanceOf(SyntaxError);
});

test("a game ends once, its replay stops there, and the slot then starts afresh", async () => {
  const onEnd = vi.fn();
  const tab = openCounter({ goal: 5, parts: { onEnd } });
  await tab.play(3);
  await tab.play(9);
  expect([onEnd.mock.calls.length, (await tab.session()).replay().ticks]).toEqual([1, 5]);
  await tab.leave();
  expect([await storedTicks(), await openCounter().count()]).toEqual([[], 0]);
});

test("with keepsEnding, it opens on its ending, which is not counted again", async () => {
  const onEnd = vi.fn();
  const options = { goal: 5, keepsEnding: true, parts: { onEnd } };
  const first = openCounter(options);
  await first.play(9);
  await first.leave();
  const second = openCounter(options);
  await second.play(2);
  expect([(await second.session()).outcome, onEnd.mock.calls.length]).toEqual(["won", 1]);
});

test("a game is not saved until it has begun, and is from then on", async () => {
  const tab = openCounter({ hasBegun: ({ count }) => count === 4 });
  const seen = [];
  for (let round = 0; round < 3; round++) {
    await tab.play(2);
    seen.push(await storedTicks());
  }
  expect(seen).toEqual([[], [4], [6]]);
});

test("a game that waits runs no tick by the clock, is not paused, and goes on once it is moved", async () => {
  const tab = openCounter({ parts: { waits: ({ count }) => count === 3 } });
  await tab.run(10);
  const session = await tab.session();
  expect([session.state.count, session.paused]).toEqual([3, false]);
  session.apply();
  await tab.run(3);
  expect(session.state.count).toBe(6);
});

test("with countIn, a game that goes on waits for a count of three, and a new one does not", async () => {
  const tab = openCounter({ countIn: true });
  await tab.run(2);
  const session = await tab.session();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  function beat() {
    tab.clock.advance(100);
    const seen = [session.countIn, session.state.count];
    vi.advanceTimersByTime(500);
    return seen.join();
  }
  session.pause();
  session.resume();
  expect(beat()).toBe("3,2");
  tab.app.covered.value = true;
  expect(beat()).toBe("0,2");
  tab.app.covered.value = false;
  expect([beat(), beat(), beat(), beat()]).toEqual(["3,2", "2,2", "1,2", "0,3"]);
});
