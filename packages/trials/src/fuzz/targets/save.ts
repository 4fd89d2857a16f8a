import { deepEqual, ok } from "node:assert/strict";
import { DIRECTIONS, decodeSave, eggHunter, type Setup, type State } from "@gridcade/game-egg-hunter/rules";
import { chance, createRandom, nextInt, pick } from "@gridcade/random";
import { createRun, hashState, type Seated } from "@gridcade/render-loop";
import { saveText } from "../../../../game-egg-hunter/src/testing/save-text.js";
import { commandsAt } from "../../../../render-loop/src/replay/replay.js";
import { EGG_HUNTER, play, start } from "../games.js";
import { mutateJson, mutateJsonFile, wordsOf } from "../mutate/index.js";
import { judge } from "../oracles.js";
import type { Target } from "../target.js";

const setup = EGG_HUNTER.sample.setup as Setup;
const NAMES = setup.maps.map(({ name }) => ({ name, hash: "sample" }));

/** The sample replay, saved at forty moments. */
function savesOfSample(): { game: Record<string, unknown> }[] {
  const { sample } = EGG_HUNTER;
  const run = createRun(EGG_HUNTER.game, { setup, seed: sample.seed });
  return Array.from({ length: 40 }, (_, moment) => {
    while (run.tick < (moment * sample.ticks) / 40) run.step(commandsAt(sample, run.tick + 1));
    return JSON.parse(saveText(run.state as State, NAMES));
  });
}

const SAVES = savesOfSample();
const words = [...wordsOf(SAVES), "boat", "train", "ufo", "take-off", "deposit", "won", "lost"];

function wander(tick: number): Seated<object>[] {
  const random = createRandom(tick >> 3);
  if (chance(random, 0.2))
    return [{ seat: 0, action: "go-to", x: nextInt(random, 0, 9), y: nextInt(random, 0, 9) } as Seated<object>];
  return [{ seat: 0, action: pick(random, [...DIRECTIONS, "act"]), pressed: tick % 8 === 0 } as Seated<object>];
}

/** The text of an `egg-hunter/save` record. */
export const target: Target<string> = {
  runs: 15_000,

  generate(random) {
    const save = pick(random, SAVES);
    if (chance(random, 0.2)) return new TextDecoder().decode(mutateJsonFile(random, save, words));
    // With the checksum put right, since a replay carries the same snapshot without one.
    const part = chance(random, 0.8) ? "snapshot" : "numbers";
    const game = JSON.parse(JSON.stringify({ ...save.game, [part]: mutateJson(random, save.game[part], { words }) }));
    return JSON.stringify({ ...save, game, checksum: hashState(game) });
  },

  check(text) {
    const { game, diagnostics } = decodeSave(text);
    const outcome = judge(game, diagnostics);
    if (!game) return outcome;
    const loaded = start(EGG_HUNTER, { ...setup, numbers: game.numbers, snapshot: game.snapshot }, 0);
    if (!loaded) return "does not fit its map";
    const state = play(EGG_HUNTER, loaded, 120, wander) as State;
    const next = decodeSave(saveText(state, NAMES));
    ok(next.game, `a game that was loaded cannot be saved: ${next.diagnostics[0]?.message}`);
    deepEqual(next.game.snapshot, eggHunter.save(state));
    return "played";
  },
};
