import { equal, ok } from "node:assert/strict";
import { chance, nextInt, pick, type Random } from "@gridcade/random";
import { encodeReplay, hashState, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { commandsAt } from "../../../../render-loop/src/replay/replay.js";
import { GAMES, type Playable, play, start } from "../games.js";
import { mutateJson, mutateJsonFile, mutateNumber, wordsOf } from "../mutate/index.js";
import { judge } from "../oracles.js";
import type { Target } from "../target.js";

const MOST_TICKS = 900;
const WORDS = GAMES.map(({ sample }) => wordsOf(sample));

/** Changes several numbers at once, and keeps each change that the schema allows: the corners of what it lets in. */
function stretch(random: Random, { game, sample }: Playable): unknown {
  const setup = structuredClone(sample.setup);
  const slots: [Record<string, number>, string][] = [];
  JSON.stringify(setup, function (key, value) {
    if (typeof value === "number") slots.push([this, key]);
    return value;
  });
  for (let left = nextInt(random, 1, 60); left > 0; left--) {
    const [owner, key] = pick(random, slots);
    const before = owner[key] as number;
    owner[key] = mutateNumber(random, before);
    if ((game.schemas?.setup?.["~standard"].validate(setup) as { issues?: unknown } | undefined)?.issues)
      owner[key] = before;
  }
  return setup;
}

export const target: Target<{ game: number; file: Uint8Array }> = {
  runs: 2500,

  generate(random, index) {
    const game = index % GAMES.length;
    const [playable, words] = [GAMES[game] as Playable, WORDS[game]];
    const { sample } = playable;
    if (chance(random, 0.3)) return { game, file: mutateJsonFile(random, sample, words) };
    const change = pick(random, [
      () => ({ setup: stretch(random, playable), seed: nextInt(random, 0, 999) }),
      () => ({ setup: mutateJson(random, sample.setup, { words }) }),
      () => ({ commands: mutateJson(random, sample.commands, { words }) }),
    ])();
    return { game, file: Buffer.from(JSON.stringify({ ...sample, ...change })) };
  },

  check({ game: number, file }) {
    const playable = GAMES[number] as Playable;
    const { game } = playable;
    const { replay, diagnostics } = parseReplay(file, game);
    const outcome = judge(replay, diagnostics);
    if (!replay) return outcome;
    const again = parseReplay(encodeReplay(replay), game).replay;
    equal(hashState(again), hashState(replay), "the viewer saves another replay than it opened");

    const state = start(playable, replay.setup, replay.seed);
    if (state) play(playable, state, Math.min(replay.ticks, MOST_TICKS), (tick) => commandsAt(replay, tick));
    const verdict = verifyReplay(game, replay);
    if (verdict.ok) return "verified";
    judge(undefined, [{ severity: "error", code: "replay-differs", message: verdict.message }]);
    ok(!state || !verdict.message.startsWith("the rules fail"), verdict.message);
    return state ? "played and differs" : "refused by the game";
  },
};
