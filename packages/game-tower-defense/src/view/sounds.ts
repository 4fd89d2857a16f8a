import type { GameEvent } from "../rules/events.js";

/** How many takes there are of each shot. */
const TAKES = 3;
const TICKS_A_TAKE = 13;

const SOUNDS: Partial<Record<GameEvent["type"], string>> = {
  built: "build",
  upgraded: "upgrade",
  sold: "sell",
  "tree-cleared": "chop",
  hit: "hit",
  glanced: "glance",
  blast: "blast",
  undone: "undo",
  "meteor-landed": "meteor",
  "boss-came": "boss",
  stomped: "stomp",
  leaked: "leak",
  "wave-started": "wave",
  "wave-cleared": "wave-cleared",
  "wave-called": "coin",
  refused: "refuse",
  won: "victory",
  lost: "defeat",
};

/**
 * The name of the effect that an event makes, if any. A shot's take goes by the time, so that a tower does not sound
 * like a machine, while towers that fire together still make one sound.
 */
export function soundOf(event: GameEvent, { time }: { readonly time: number }): string | undefined {
  if (event.type === "fired") return `shoot-${event.tower}-${Math.floor(time / TICKS_A_TAKE) % TAKES}`;
  if (event.type === "cast") return `cast-${event.spell}`;
  if (event.type === "died") return `death-${event.monster}`;
  return SOUNDS[event.type];
}
