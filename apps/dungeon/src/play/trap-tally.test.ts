import { readFileSync } from "node:fs";
import { dungeon, isTrap } from "@gridcade/game-dungeon/rules";
import { parseReplay } from "@gridcade/render-loop";
import { expect, test } from "vitest";
import { tallyTraps } from "./trap-tally.js";

test("each trap that was played is counted, and at most once as sprung or foiled", () => {
  const text = readFileSync(new URL("../../../../fixtures/replays/dungeon-v1.replay.json", import.meta.url), "utf8");
  const { replay } = parseReplay(text, dungeon);
  const played = replay.commands
    .flatMap(([, , given]) => given)
    .filter(({ type, card }) => type === "place" && isTrap(card));
  const { laid, bit, foiled } = tallyTraps(replay);
  expect(laid).toBe(played.length);
  expect(Math.min(bit, foiled)).toBeGreaterThan(0);
  expect(bit + foiled).toBeLessThanOrEqual(laid);
});
