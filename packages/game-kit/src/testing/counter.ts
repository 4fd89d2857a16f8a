import { createManualClock, defineGame } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import { onTestFinished, vi } from "vitest";
import { createMessageQueue } from "../app/messages.js";
import { openSlot } from "../session/saved-session.js";
import { createSaves } from "../session/saves.js";
import { en } from "../words/en.js";
import { openTab } from "./browser-profile.js";

/** Counts its ticks, and is won at its `goal`. */
export const counter = defineGame({
  name: "counter",
  ticksPerSecond: 10,
  init: ({ goal }) => ({ count: 0, goal }),
  step(state, commands) {
    state.count++;
    if (commands.some(({ action }) => action === "fail")) throw new Error("half a tick");
  },
  outcome: ({ count, goal }) => (count >= goal ? "won" : undefined),
});

export const until = (look) => vi.waitUntil(look, { interval: 1, timeout: 30_000 });

/** A tab that has opened a slot of `counter`, with no picture and a clock that is run by hand. */
export function openCounter({ goal = 1000, older, parts, game = counter, ...options } = {}) {
  const database = openTab();
  const saves = createSaves(database, game, { older });
  const clock = createManualClock();
  const app = {
    ...createMessageQueue(),
    ...{ covered: signal(false), replaying: signal(false), failure: signal() },
    words: () => en,
    replace: vi.fn(),
  };
  const slot = openSlot(app, {
    game,
    saves,
    view: () => ({ clock, draw() {}, dispose() {} }),
    newGame: () => ({ setup: { goal } }),
    connect: () => ({ draw() {}, ...parts }),
    ...options,
  });
  onTestFinished(slot.close);
  const session = () => until(() => slot.session.value);
  const question = () => until(() => app.questions.value[0]);
  /** Does something that ends the game that is on, and gives the count of the next. */
  async function next(act) {
    const before = slot.session.value;
    await act();
    return (await until(() => slot.session.value !== before && slot.session.value)).state.count;
  }
  return {
    ...{ app, database, saves, clock, session, question, next },
    count: async () => (await session()).state.count,
    async run(ticks) {
      (await session()).resume();
      for (let tick = 0; tick < ticks; tick++) clock.advance(100);
    },
    /** Runs, pauses, and waits for the save. */
    async play(ticks) {
      await this.run(ticks);
      (await session()).pause();
      await saves.list();
    },
    async leave() {
      slot.close();
      await saves.list();
    },
    answer: (name) => next(async () => (await question()).answer(name)),
    /** Presses the button of the latest notice. */
    undo: () => next(app.notices.value.at(-1).action.run),
  };
}

/** The ticks of the games that a new tab could continue, from the longest. */
export async function storedTicks() {
  const saves = await createSaves(openTab(), counter).list();
  return saves.flatMap(({ over, tick }) => (over ? [] : tick)).sort((a, b) => b - a);
}
