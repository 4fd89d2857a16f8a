import { dungeon, objectionTo, setupFor, TRAPPER, viewFor } from "@gridcade/game-dungeon/rules";
import { createRun } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { teachTrapper } from "./trapper-lesson.js";

test.each(["1", "2", "3", "4"])("on seed %s, one who does as the arrow says comes to the lesson's end", (seed) => {
  const run = createRun(dungeon, { setup: setupFor({ flock: "motley" }), seed });
  const done = new Map();
  const view = () => viewFor(run.state, TRAPPER);
  const step = (command) => {
    for (const { type } of run.step(command && [{ ...command, seat: TRAPPER }]))
      done.set(type, done.get(type) ?? run.tick);
  };
  step();
  expect(teachTrapper(view(), done, undefined)).toEqual({ topic: "card", holdsRival: true });
  const [card] = view().hand;
  const site = teachTrapper(view(), done, card).at;
  expect(objectionTo(view(), card, site)).toBeUndefined();
  step({ type: "place", card, x: site.x, y: site.y });
  expect(teachTrapper(view(), done, undefined)).toEqual({ topic: "knock" });
  const { x, y } = teachTrapper(view(), done, "knock").at;
  step({ type: "knock", x, y });
  expect(done.has("wake")).toBe(true);
  const later = [0, 100, 200].map(
    (ticks) => teachTrapper({ ...view(), tick: run.tick + ticks }, done, undefined)?.topic,
  );
  expect(later).toEqual(["spring", "hand", undefined]);
});
