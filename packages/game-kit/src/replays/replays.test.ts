import { createRun, defineGame, encodeReplay } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { defineReplays } from "./replays.js";

const game = defineGame({ init: () => ({ count: 0 }), step: (state) => void state.count++ });

test.each([
  [undefined, true, []],
  [{ tick: 5, saved: { count: 1e9 } }, false, ["replay-other-start"]],
])("outside development, a replay with the stored start %j opens: %s", async (edited, opens, codes) => {
  const app = { replaying: signal(false), problems: signal([]), route: signal([]) };
  const text = encodeReplay(createRun(game, { edited, record: true }).replay());
  await defineReplays(app, { game }).open(new File([text], "a.replay.json"));
  expect(app.replaying.value).toBe(opens);
  expect(app.problems.value.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code))).toEqual(codes);
});
