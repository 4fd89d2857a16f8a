import { createRun, defineGame, type Replay, type Snapshot } from "@gridcade/render-loop";
import type { DevStart } from "../session/dev-hooks.js";
import { commandsOf } from "./commands-of.js";
import { type AnyGame, type AnyRun, carry, type Edition, editionOf, playAgain } from "./edition.js";
import { Timeline } from "./timeline.js";

/**
 * A game's timeline, from its start or from a save. The rules and the level may have been edited since that was made.
 *
 * @param members Those of the state that `init` gave when it was saved.
 * @throws Error if the save is damaged, or the rules cannot take it.
 */
export function openTimeline(
  { game, start, level }: DevStart<unknown, object, unknown, unknown>,
  members: ReadonlySet<string>,
): Timeline {
  const { from, snapshot } = start;
  const edition = editionOf(game, (level ?? from ?? start).setup, (from ?? snapshot ?? start).seed ?? 0);
  if (!snapshot && !from) {
    const run = createRun(edition.game, { ...start, setup: edition.setup, record: true });
    return new Timeline({ run, edition });
  }
  const stored = createRun(snapshot ? readerOf(edition.game, snapshot) : edition.game, {
    ...start,
    record: true,
  } as never);
  const replay = stored.replay();
  if (playAgain(replay, members, edition)) return timelineOf(replay, edition);
  const saved = snapshot ? stored.state : edition.game.save(stored.state);
  return new Timeline({ run: carry({ tick: stored.tick, saved, members }, edition), edition });
}

/** Stands in for the rules that made a snapshot, which are gone: its state is what they saved. */
function readerOf({ name }: AnyGame, { rulesVersion }: Snapshot): AnyGame {
  return defineGame({ name, rulesVersion, init: (): unknown => undefined, step() {} });
}

/** With the whole replay as its history. */
function timelineOf(replay: Replay<object>, edition: Edition): Timeline {
  const from = { ...replay, ticks: 0, commands: [], hashes: replay.hashes.slice(0, 1) };
  const run: AnyRun = createRun(edition.game, { from, record: true });
  const timeline = new Timeline({ run, edition });
  for (const commands of commandsOf(replay)) timeline.step(commands);
  return timeline;
}
