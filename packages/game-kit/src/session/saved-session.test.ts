import { createRun } from "@gridcade/render-loop";
import { describe, expect, test } from "vitest";
import { fillStore, freezeTabs, openTab } from "../testing/browser-profile.js";
import { counter, openCounter, storedTicks, until } from "../testing/counter.js";
import { en } from "../words/en.js";

async function playAndLeave(ticks, options) {
  const tab = openCounter(options);
  await tab.play(ticks);
  await tab.leave();
}

const restart = async (tab) => tab.next((await tab.session()).restart);
const storedSetups = () => openTab().keys("records", "counter/save-setup:");

describe("two tabs", () => {
  async function olderAndNewer() {
    const older = openCounter();
    await older.play(5);
    await playAndLeave(20);
    return older;
  }

  test("an older tab that is closed leaves the newer game alone", async () => {
    await (await olderAndNewer()).leave();
    expect(await openCounter().count()).toBe(25);
  });

  test.each([
    ["there", 25],
    ["here", 5],
  ])("it asks, goes on from %s, and keeps the other game", async (answer, count) => {
    const older = await olderAndNewer();
    expect((await older.question()).title).toBe(en.playedElsewhere);
    expect(await older.answer(answer)).toBe(count);
    await older.leave();
    expect([await storedTicks(), await openCounter().count()]).toEqual([[25, 5], count]);
  });

  test("a tab that was frozen, and plays before it knows, overwrites nothing", async () => {
    const older = openCounter();
    await older.play(5);
    freezeTabs();
    await playAndLeave(20);
    await older.play(100);
    expect(await older.answer("there")).toBe(25);
    expect(await storedTicks()).toEqual([105, 25]);
  });

  test.each(["hears", "is frozen"])("a tab that only looked, and %s, does not undo later play", async (how) => {
    const playing = openCounter();
    await playing.play(5);
    const looking = openCounter();
    expect(await looking.count()).toBe(5);
    if (how === "is frozen") freezeTabs();
    await playing.play(50);
    await playing.leave();
    await looking.run(1);
    expect(await looking.answer("there")).toBe(55);
    expect(await storedTicks()).toEqual([55, 6]);
  });

  test("of two that began from one save, the other's game can be taken even if it is shorter", async () => {
    await playAndLeave(5);
    const [one, two] = [openCounter(), openCounter()];
    await Promise.all([one.session(), two.session()]);
    await one.run(30);
    await two.play(2);
    await two.leave();
    expect(await one.answer("there")).toBe(7);
    expect(await storedTicks()).toEqual([35, 7]);
  });
});

describe("a game that is set aside", () => {
  test("comes back by Undo, with its unsaved ticks, and so does the one that took its place", async () => {
    const tab = openCounter();
    await tab.run(8);
    expect(await restart(tab)).toBe(0);
    await tab.run(3);
    expect(await tab.undo()).toBe(8);
    expect(await tab.undo()).toBe(3);
  });

  test("is among the earlier games after a reload, however often an unplayed game was started", async () => {
    const tab = openCounter();
    await tab.play(8);
    for (let count = 0; count < 7; count++) await restart(tab);
    await tab.leave();
    expect(await openCounter().session()).toMatchObject({ tick: 0, earlier: [{ tick: 8 }] });
  });

  test("is one of the latest five", async () => {
    const tab = openCounter();
    for (let ticks = 1; ticks <= 7; ticks++) {
      await tab.play(ticks);
      await restart(tab);
    }
    await tab.leave();
    expect(await storedTicks()).toEqual([7, 6, 5, 4, 3]);
  });

  test("by a link to another game comes back by Undo", async () => {
    await playAndLeave(8);
    const tab = openCounter({ continues: () => false });
    expect([await tab.count(), await tab.undo()]).toEqual([0, 8]);
  });

  test("is told from the game that is wanted by its seed, whenever it was saved", async () => {
    const on = (seed) => ({ newGame: () => ({ setup: { goal: 50 }, seed }), continues: (save) => save.seed === seed });
    await playAndLeave(8, on("day-2027-01-30"));
    await playAndLeave(2, on("day-2027-01-30"));
    const tab = openCounter(on("day-2027-01-31"));
    expect([await tab.count(), await tab.undo()]).toEqual([0, 10]);
  });

  test("by a change to its level goes on with the level that it had", async () => {
    await playAndLeave(8, { goal: 50, fingerprint: "old" });
    const tab = openCounter({ goal: 60, fingerprint: "new" });
    expect((await tab.session()).state).toEqual({ count: 0, goal: 60 });
    expect(tab.app.notices.value).toMatchObject([{ text: en.levelChanged }]);
    await tab.undo();
    await tab.play(1);
    await tab.leave();
    expect((await openCounter({ goal: 60, fingerprint: "new" }).session()).state).toEqual({ count: 9, goal: 50 });
  });
});

test("slots do not share a game", async () => {
  await playAndLeave(8, { slot: "a" });
  const tab = openCounter({ slot: "b" });
  await tab.play(2);
  expect(Object.fromEntries(await tab.saves.inProgress())).toMatchObject({ a: { tick: 8 }, b: { tick: 2 } });
});

test("a named save stays as it is when it is played on, and loading it has an Undo", async () => {
  const tab = openCounter();
  for (const ticks of [1, 2]) {
    await tab.run(ticks);
    await (await tab.session()).saveAs("Mine");
  }
  await tab.run(10);
  const named = (await tab.saves.list()).filter(({ name }) => name);
  expect(named).toMatchObject([{ name: "Mine", tick: 3 }]);
  expect(await tab.next(() => tab.saves.load(named[0]))).toBe(3);
  await tab.play(1);
  expect(await tab.undo()).toBe(13);
  expect(await storedTicks()).toEqual([13, 4, 3]);
});

describe("a save that cannot be continued", () => {
  const NEWER = { game: { ...counter, rulesVersion: 2 } };

  test.each(["keep", "restart"])("is kept after the answer %s", async (answer) => {
    await playAndLeave(8, NEWER);
    const tab = openCounter();
    const question = await tab.question();
    expect(question.cause).toContain("needs rules of version 2");
    question.answer(answer);
    if (answer === "keep") await until(() => tab.app.replace.mock.calls.length);
    else await tab.play(2);
    await tab.leave();
    const later = openCounter(NEWER);
    const kept = (await later.saves.list()).find(({ tick }) => tick === 8);
    await later.session();
    expect(await later.next(() => later.saves.load(kept))).toBe(8);
  });

  test.each(["snapshot", "setup"])("says that its %s is damaged", async (part) => {
    await playAndLeave(8);
    const [database, prefix] = [openTab(), `counter/save-${part}:`];
    const [id] = await database.keys("records", prefix);
    await database.write(["records", prefix + id, "?"]);
    expect((await openCounter().question()).cause).toContain("part of the save is missing");
  });
});

describe("a save in an older form", () => {
  function olderForm() {
    const run = createRun(counter, { setup: { goal: 99 }, record: true });
    for (let tick = 0; tick < 12; tick++) run.step();
    const replays = new Map([["a", run.replay()]]);
    const older = {
      list: async () => [...replays.keys()].map((id) => ({ id, slot: "game", at: 0, tick: 12, over: false })),
      read: async (id) => ({ from: replays.get(id) }),
      remove: async (id) => void replays.delete(id),
    };
    return { replays, older };
  }

  test("stays until it is played on and stored in the new one", async () => {
    const { replays, older } = olderForm();
    await playAndLeave(0, { older });
    const tab = openCounter({ older });
    const makeRoom = fillStore();
    await tab.play(1);
    expect(replays.size).toBe(1);
    makeRoom();
    await tab.play(1);
    expect([replays.size, await storedTicks()]).toEqual([0, [14]]);
  });

  test("is set aside like any other", async () => {
    const tab = openCounter(olderForm());
    await restart(tab);
    await tab.play(2);
    expect(await tab.undo()).toBe(12);
  });
});

test("with a full store the game goes on, its last save stays whole, and it is saved when there is room", async () => {
  await playAndLeave(8);
  const tab = openCounter();
  const makeRoom = fillStore();
  await tab.play(2);
  expect([tab.database.failed.value, await storedTicks()]).toEqual([true, [8]]);
  expect(await storedSetups()).toHaveLength(1);
  makeRoom();
  await tab.play(2);
  expect(await storedTicks()).toEqual([12]);
});

describe("a setup", () => {
  test("is stored once, and goes with the last save that needs it", async () => {
    for (const [slot, goal] of Object.entries({ a: 50, b: 50, c: 60 })) await playAndLeave(3, { slot, goal });
    const { saves } = openCounter({ slot: "none" });
    const games = await saves.inProgress();
    const left = [];
    for (const slot of "abc") {
      left.push((await storedSetups()).length);
      await saves.remove(games.get(slot));
    }
    expect([...left, (await storedSetups()).length]).toEqual([2, 2, 1, 0]);
  });

  test("that another tab has dropped unheard is stored again with the next save", async () => {
    const tab = openCounter();
    await tab.play(3);
    freezeTabs();
    const { saves } = openCounter({ slot: "none" });
    await saves.remove((await saves.list())[0]);
    await tab.play(1);
    await tab.leave();
    expect(await openCounter().count()).toBe(4);
  });
});
