import { basename } from "node:path";
import { decodeEggMap } from "@gridcade/eggmap";
import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { type Details, search } from "@gridcade/game-egg-hunter/bot";
import { isSameGame, setupOfMap, withProof } from "@gridcade/game-egg-hunter/check";
import { eggHunter, type Setup } from "@gridcade/game-egg-hunter/rules";
import { playtest } from "@gridcade/playtest";
import { parseReplay } from "@gridcade/render-loop";
import type { LevelInput } from "../files/level-inputs.js";
import { mapsBeside } from "../formats/ehm.js";
import { plural } from "../plural.js";
import type { Played, PlayOptions } from "./result.js";
import { clockOf, whyNotWon } from "./verdict.js";

/** A map with errors has no `setup`. */
function isStale(replay: Uint8Array, setup?: Setup): boolean {
  const old = parseReplay(replay, eggHunter).replay?.setup;
  return old !== undefined && !(setup && isSameGame(old, setup));
}

export function playEhm(input: LevelInput, { seed, budget, record, onProgress }: PlayOptions): Played {
  const { path } = input;
  const bytes = input.read(MAX_FILE_BYTES);
  if (!(bytes instanceof Uint8Array)) return { path, diagnostics: [bytes], isStale };
  const { map, diagnostics } = decodeEggMap(bytes);
  if (!map) return { path, diagnostics: diagnostics.filter(({ severity }) => severity === "error"), isStale };

  const setup = setupOfMap({ name: input.origin === "piped" ? "stdin.ehm" : basename(path), bytes }, mapsBeside(input));
  const attempt = playtest(eggHunter, {
    setup,
    seed,
    budget,
    search: withProof<Details>(search),
    onProgress: ({ details, ...progress }) =>
      onProgress(progress, "tick", details && `${details.hatched} of ${details.quota} hatched`),
  });
  const { verdict, rating, ticks, spent, reason, details } = attempt;
  const message =
    attempt.won && details
      ? `won in ${clockOf(details.seconds)} with ${details.hatched} hatched, after a search of ${plural(spent, "tick")}`
      : whyNotWon(attempt, "tick");
  return {
    path,
    diagnostics: [],
    play: { verdict, message, rating, facts: { reason, seed, ticks, spent, budget: attempt.budget, ...details } },
    win: attempt.won && record ? attempt.replay() : undefined,
    isStale: (replay) => isStale(replay, setup),
  };
}
