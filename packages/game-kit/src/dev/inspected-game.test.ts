import { createManualClock, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createMessageQueue } from "../app/messages.js";
import { setDevHooks } from "../session/dev-hooks.js";
import { openSlot } from "../session/saved-session.js";
import { createSaves } from "../session/saves.js";
import { openTab } from "../testing/browser-profile.js";
import { until } from "../testing/counter.js";
import { en } from "../words/en.js";
import { searchFrom } from "./bot-search.js";
import { InspectedGame } from "./inspected-game.js";
import { createWorkbench } from "./workbench.js";

/** Drifts by `pace` a tick, and must stop on the goal. */
const drifter = (pace, more = {}) => ({
  name: "drifter",
  ticksPerSecond: 10,
  init: (goal) => ({ goal, x: 0, stopped: false, toll: { owed: 1 } }),
  step(state, commands) {
    delete state.toll.owed;
    if (commands.length > 0) state.stopped = true;
    else state.x += pace;
  },
  save: ({ goal, ...rest }) => rest,
  load: (saved, { goal }) => ({ ...saved, goal }),
  moves: () => [[], [{ action: "stop" }]],
  outcome: ({ x, goal, stopped }) => (stopped && x === goal ? "won" : stopped || x > goal ? "lost" : undefined),
  ...more,
});
const fail = () => {
  throw new Error("a slip");
};

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.spyOn(console, "error").mockImplementation(() => {});
});

/** A page in development, with a clock that is run by hand. */
async function load(game, goal = 1000) {
  const bench = createWorkbench((rules, task, tell) => {
    const timer = setTimeout(() => searchFrom(rules, task, tell));
    return () => clearTimeout(timer);
  });
  setDevHooks({ follow: (start) => new InspectedGame(bench, start) });
  const [database, clock, onEnd] = [openTab(), createManualClock(), vi.fn()];
  const saves = createSaves(database, game);
  const flags = { covered: signal(false), replaying: signal(false), failure: signal() };
  const app = { ...createMessageQueue(), ...flags, words: () => en };
  const optionsOf = (rules, setup) => ({
    ...{ game: rules, saves, fingerprint: String(setup), revision: {} },
    view: () => ({ clock, draw() {}, dispose() {} }),
    newGame: () => ({ setup }),
    connect: () => ({ draw() {}, onEnd }),
  });
  const slot = openSlot(app, optionsOf(game, goal));
  onTestFinished(() => {
    slot.close();
    setDevHooks(undefined);
  });
  const session = await until(() => slot.session.value);
  const inspected = bench.game.value;
  return {
    ...{ app, bench, session, inspected, onEnd },
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) clock.advance(100);
    },
    edit(rules, setup = goal) {
      bench.fault.value = undefined;
      slot.revise(optionsOf(rules, setup));
    },
    setPanel(open) {
      bench.panelOpen.value = open;
      inspected.panelToggled();
    },
    async leave() {
      slot.close();
      await saves.list();
    },
    async stored() {
      dispatchEvent(new Event("blur"));
      await saves.list();
      inspected.play();
      return (await database.keys("records", "drifter/")).map((key) => key.split(":")[0]).sort();
    },
  };
}

const ONE_SAVE = ["save-setup", "save-snapshot", "save-summary"];

test("a lost focus holds the game with no menu", async () => {
  const page = await load(drifter(1));
  dispatchEvent(new Event("blur"));
  page.run(5);
  expect([page.session.tick, page.session.paused]).toEqual([0, false]);
  page.inspected.takeOver();
  page.run(5);
  expect(page.session.tick).toBe(5);
});

test("edits of the rules and the level keep one save, whose replay verifies", async () => {
  const page = await load(drifter(1));
  for (const pace of [2, 3, 4]) {
    page.run(10);
    page.edit(drifter(pace), 1000 + pace);
    expect(await page.stored()).toEqual(ONE_SAVE);
  }
  page.run(1);
  expect(verifyReplay(drifter(4), page.session.replay())).toMatchObject({ ok: true, state: { x: 64, goal: 1004 } });
});

test("a reload comes back to the moment, under rules and a level that were edited meanwhile", async () => {
  const before = await load(drifter(1));
  before.run(10);
  await before.leave();
  const init = (goal) => ({ ...drifter(5).init(goal), fuel: 3 });
  const page = await load(drifter(5, { init }), 500);
  expect(page.session.state).toEqual({ goal: 500, x: 10, stopped: false, toll: {}, fuel: 3 });
  expect([page.session.tick, page.session.paused, page.inspected.stopped]).toEqual([10, false, true]);
  page.inspected.play();
  page.run(2);
  expect(verifyReplay(drifter(5, { init }), page.session.replay())).toMatchObject({ ok: true, state: { x: 20 } });
  expect([await page.stored(), page.app.notices.value, page.session.earlier]).toEqual([ONE_SAVE, [], []]);
});

test("with no edit, a reload keeps the history and the replay from tick 0", async () => {
  const before = await load(drifter(1));
  before.run(10);
  const replay = before.session.replay();
  await before.leave();
  const page = await load(drifter(1));
  expect(page.session.replay()).toEqual(replay);
  page.inspected.seek(4);
  expect(page.session.state.x).toBe(4);
});

test.each(["init", "step", "save", "load", "outcome"])(
  "an edit whose %s throws is shown, and the next goes on",
  async (member) => {
    const page = await load(drifter(1));
    page.run(10);
    page.edit(drifter(0, { [member]: fail }));
    page.run(5);
    dispatchEvent(new Event("blur"));
    expect([page.bench.fault.value, page.app.failure.value, page.session.tick]).toEqual([
      "Error: a slip",
      undefined,
      10,
    ]);
    page.edit(drifter(2));
    page.inspected.play();
    page.run(5);
    expect(page.session.state.x).toBe(20);
  },
);

test("a state that cannot be saved leaves the stored game as it was, and can be scrubbed out of", async () => {
  const page = await load(drifter(1));
  page.run(10);
  await page.stored();
  page.edit(drifter(1, { step: (state) => void Object.assign(state, { at: new Date(0) }) }));
  page.run(2);
  expect([await page.stored(), page.bench.fault.value]).toEqual([ONE_SAVE, expect.stringContaining("plain data")]);
  page.inspected.seek(10);
  page.edit(drifter(2));
  page.inspected.play();
  page.run(5);
  expect(page.session.state.x).toBe(20);
});

test("the panel takes back an ending, and a game that is taken over before it goes another way", async () => {
  const page = await load(drifter(1), 5);
  page.run(20);
  expect(page.session.outcome).toBe("lost");
  page.setPanel(true);
  expect([page.session.outcome, page.session.tick, page.inspected.timeline.history.last]).toEqual([undefined, 6, 6]);
  page.setPanel(false);
  page.run(3);
  expect([page.session.outcome, page.onEnd.mock.calls.length]).toEqual(["lost", 1]);

  page.setPanel(true);
  page.inspected.seek(5);
  page.session.send({ action: "stop" });
  page.inspected.takeOver();
  page.run(5);
  page.setPanel(false);
  page.run(1);
  expect([page.session.outcome, page.onEnd.mock.calls.length]).toEqual(["won", 2]);
  expect(page.session.replay()).toMatchObject({ version: 1, ticks: 6 });
});

test("the bot wins from the present moment, and its replay verifies", async () => {
  const page = await load(drifter(1), 21);
  page.run(3);
  page.edit(drifter(2));
  page.setPanel(true);
  page.inspected.startBot();
  await until(() => page.inspected.bot.value?.is === "playing");
  page.run(30);
  const { replay } = parseReplay(page.inspected.replayFile().text, drifter(2));
  expect([page.inspected.outcome, page.session.tick, replay.start.tick]).toEqual(["won", 13, 3]);
});

test.each([
  [drifter(2), "There is no win from here: every move was tried"],
  [drifter(1, { moves: undefined }), "needs the game's moves, and"],
  [drifter(1, { moves: undefined, outcome: undefined }), "needs the game's moves and outcome"],
  [drifter(1, { moves: fail }), "a slip"],
])("a bot that cannot win says why: %#", async (game, why) => {
  const { inspected } = await load(game, 5);
  inspected.startBot();
  expect(await until(() => inspected.news.value)).toContain(why);
});

test("no replay is handed out for rules that do not play the same twice", async () => {
  let calls = 0;
  const page = await load(drifter(1, { step: (state) => void Object.assign(state, { x: calls++ }) }));
  page.run(3);
  expect(page.inspected.replayFile()).toBeUndefined();
  expect(page.inspected.news.value).toContain("would not verify");
});

test("an edit of the level that only a new start would show is told, and no other", async () => {
  const page = await load(drifter(1));
  page.bench.notify = vi.fn();
  page.edit(drifter(2), 900);
  expect(page.bench.notify).not.toHaveBeenCalled();
  page.edit(drifter(2, { init: (goal) => ({ goal, x: goal - 9, stopped: false, toll: { owed: 1 } }) }), 800);
  expect(page.bench.notify).toHaveBeenCalledWith(expect.stringContaining("start again"));
});
