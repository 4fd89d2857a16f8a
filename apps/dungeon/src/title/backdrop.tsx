import { createBot } from "@gridcade/game-dungeon/bot";
import {
  type Command,
  dungeon,
  type GameEvent,
  SHEPHERD,
  type State,
  setupFor,
  TRAPPER,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import { type Parts, randomSeed, useDemo, ViewCanvas } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { stage } from "../app.js";
import { FloorPicture } from "../picture.js";

/** Two bots play behind the title, in silence. */
export function Backdrop(): JSX.Element {
  const demo = useDemo(() => ({
    game: dungeon,
    view: stage.scene<State>("title"),
    start: { setup: setupFor({ flock: "motley" }), seed: randomSeed() },
    connect({ view, seed }): Parts<State, Command, GameEvent> {
      const picture = new FloorPicture(view);
      return {
        input: [createBot(SHEPHERD, "middle", seed), createBot(TRAPPER, "middle", seed)],
        draw: (surface, state, fraction) => picture.draw(surface, viewFor(state, TRAPPER), fraction),
        onEvent: picture.scene.onEvent,
      };
    },
  }));
  return <ViewCanvas view={demo?.view} class="backdrop" />;
}
