import type { GameEvent } from "../rules/events.js";

const BIG_BOUNTY = 50;

const SOUNDS: Partial<Record<GameEvent["type"], string>> = {
  built: "build",
  upgraded: "upgrade",
  sold: "sell",
  "tree-cleared": "chop",
  hit: "hit",
  blast: "blast",
  leaked: "leak",
  "wave-started": "wave",
  "wave-cleared": "wave-cleared",
  "wave-called": "coin",
  refused: "refuse",
  won: "victory",
  lost: "defeat",
};

/** The name of the effect that an event makes, if any. */
export function soundOf(event: GameEvent): string | undefined {
  if (event.type === "fired") return `shoot-${event.tower}`;
  if (event.type === "died") return event.gold >= BIG_BOUNTY ? "death-big" : "death";
  return SOUNDS[event.type];
}
