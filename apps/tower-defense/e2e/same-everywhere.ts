import { createBot } from "@gridcade/game-tower-defense/bot";
import { setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { createLoop, createManualClock, hashState } from "@gridcade/render-loop";
import { parseTdl } from "@gridcade/tdl-parser";

/** The state's hash at the end of a bot's game, played at a frame rate. It runs in Node and in the page. */
export function hashAtEnd(source, framesPerSecond) {
  const clock = createManualClock();
  const loop = createLoop({
    game: towerDefense,
    setup: setupFor(parseTdl(source).level),
    input: createBot(),
    clock,
  }).start();
  while (loop.state.outcome === "playing") clock.advance(1000 / framesPerSecond);
  return `${loop.state.outcome} ${hashState(towerDefense.save(loop.state))}`;
}
