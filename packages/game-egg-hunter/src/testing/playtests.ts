import { playtest } from "@gridcade/playtest";
import { encodeReplay, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { expect } from "vitest";
import { search } from "../bot/index.js";
import { setupOfMap, withProof } from "../check/index.js";
import { eggHunter } from "../rules/index.js";
import { fileOf } from "./island.js";

/** A passage's entry in a map's settings. */
export const through = (x, y, toX, toY, map) => ({ x, y, to: { ...(map && { map }), x: toX, y: toY } });

/** Starts on the first. */
export function playFiles(files, options = {}) {
  const setup = setupOfMap(files[0], (wanted) => files.find(({ name }) => name === wanted)?.bytes);
  return playtest(eggHunter, { setup, search: withProof(search), ...options });
}

/** With a small budget, most of which would otherwise go on making the win shorter. */
export const playIsland = (text, { others = [], ...meta } = {}, options = {}) =>
  playFiles([fileOf(text, meta), ...others], { budget: 1_000_000, ...options });

/** Checks a win by its replay's file, and gives its details. */
export function expectWin(result) {
  expect(result.verdict, result.reason).toBe("won");
  const { replay } = parseReplay(encodeReplay(result.replay()), eggHunter);
  expect(verifyReplay(eggHunter, replay)).toMatchObject({ ok: true, state: { outcome: "won" } });
  return result.details;
}
