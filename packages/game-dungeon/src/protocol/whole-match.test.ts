import { readFileSync } from "node:fs";
import { SPECTATOR } from "@gridcade/netplay";
import { createRun, parseReplay, sampleInputs, verifyReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { standIn } from "../bot/index.js";
import { SHEPHERD, setupFor, TRAPPER } from "../rules/index.js";
import { networkDungeon as game } from "./index.js";

test.each(["dungeon-v1", "dungeon-relics-v1"])("the stored replay %s verifies", (name) => {
  const text = readFileSync(new URL(`../../../../fixtures/replays/${name}.replay.json`, import.meta.url), "utf8");
  expect(verifyReplay(game, parseReplay(text, game).replay).ok).toBe(true);
});

test("a page accepts all that a room tells it, and only the shepherd's hears of an order to explore", () => {
  const run = createRun(game, { setup: setupFor(), seed: "room" });
  const bots = [standIn(SHEPHERD, 1), standIn(TRAPPER, 1)];
  const [heard, exploring] = [new Set(), new Set()];
  while (run.state.outcome === "playing" && run.state.floor.number < 4) {
    const events = run.step(sampleInputs(game, bots, run.state, run.tick));
    for (const { type } of events) heard.add(type);
    for (const seat of events.length > 0 ? [SHEPHERD, TRAPPER, SPECTATOR] : []) {
      const [view, told] = JSON.parse(
        JSON.stringify([game.viewFor(run.state, seat), game.eventsFor(run.state, seat, events)]),
      );
      expect(game.accepts(view, told)).toBe(true);
      if (view.creatures.some((creature) => creature.exploring)) exploring.add(seat);
    }
  }
  expect([...heard]).toEqual(expect.arrayContaining(["muster", "take", "halt", "knock", "last-call"]));
  expect([...exploring]).toEqual([SHEPHERD]);
});
