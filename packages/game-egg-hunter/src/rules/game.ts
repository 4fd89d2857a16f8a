import { printable } from "@gridcade/diagnostics";
import { decodeEggMap } from "@gridcade/eggmap";
import { defineGame, type Game } from "@gridcade/render-loop";
import * as z from "zod";
import { herdDucks, incubate } from "./ducks.js";
import type { Emit, GameEvent } from "./events.js";
import { newGame } from "./new-game.js";
import { MOST_MAPS, NUMBERS, numbersSchema, RULES_VERSION, TICKS_PER_SECOND } from "./numbers.js";
import { movePlayer } from "./player.js";
import { quotasOf } from "./queries.js";
import { restore, type Snapshot, snapshotOf, snapshotSchema } from "./snapshot.js";
import { type Command, DIRECTIONS, type State } from "./state.js";
import { Place } from "./world.js";

export interface MapFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const setupSchema = z.object({
  /** The map to start on, then those that its passages reach. A setup is JSON, so each file is in base 64. */
  maps: z
    .array(z.object({ name: z.string(), file: z.string() }))
    .min(1)
    .max(MOST_MAPS),
  numbers: numbersSchema,
  /** Where a loaded game starts. */
  snapshot: snapshotSchema.optional(),
});

export type Setup = z.infer<typeof setupSchema>;

export function setupFor(maps: readonly MapFile[], saved?: Pick<Setup, "numbers" | "snapshot">): Setup {
  const files = maps.map(({ name, bytes }) => ({ name, file: toBase64(bytes) }));
  return { maps: files, numbers: saved?.numbers ?? NUMBERS, ...(saved && { snapshot: saved.snapshot }) };
}

export const eggHunter: Game<State, Command, Setup, GameEvent> = defineGame({
  name: "egg-hunter",
  rulesVersion: RULES_VERSION,
  ticksPerSecond: TICKS_PER_SECOND,
  schemas: {
    setup: setupSchema,
    command: z.union([
      z.object({ action: z.enum([...DIRECTIONS, "act"]), pressed: z.boolean() }),
      z.object({ action: z.literal("go-to"), x: z.int32(), y: z.int32() }),
      z.object({ action: z.literal("decline") }),
    ]),
  },

  /** @throws Error if a map cannot be read, or the snapshot does not fit the maps. */
  init({ maps, numbers, snapshot }: Setup, seed): State {
    const places = maps.map(({ name, file }) => {
      const { map, diagnostics } = decodeEggMap(fromBase64(name, file));
      if (!map) throw unreadable(name, diagnostics[0]?.message);
      return new Place(name, map, numbers);
    });
    const world = { numbers, places };
    return snapshot ? restore(structuredClone(snapshot), world) : newGame(world, seed);
  },

  step(state: State, commands: readonly Command[], emit: Emit): void {
    if (state.outcome !== "playing") return;
    const { player } = state;
    const announce = (type: GameEvent["type"]): void => emit({ type, land: player.land, cell: player.cell });
    const hadHope = hasHope(state);
    const quotas = quotasOf(state);
    state.time++;
    movePlayer(state, commands, emit);
    for (const [index, land] of state.lands.entries()) {
      if (!land.visited) continue;
      herdDucks(state, index, emit);
      for (const incubator of land.incubators) {
        if (incubate(state, index, incubator, emit) && quotas.slice(0, -1).includes(++state.hatched)) announce("quota");
      }
    }
    if (state.hatched >= (quotas.at(-1) as number)) state.outcome = "won";
    // A map that never had a duck or an egg is there to be walked round, and is not lost at once.
    else if (hadHope && !hasHope(state)) state.outcome = "lost";
    if (state.outcome !== "playing") announce(state.outcome);
  },

  save: snapshotOf,
  load: (saved, { world }) => restore(saved as Snapshot, world),
});

function hasHope({ player, lands }: State): boolean {
  return (
    player.eggs > 0 ||
    lands.some(({ ducks, eggs, incubators }) => ducks.length + eggs.size > 0 || incubators.some((one) => one.eggs > 0))
  );
}

function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

function unreadable(name: string, cause?: string): Error {
  return new Error(`${printable(name.slice(0, 100))}: ${cause}`);
}

function fromBase64(name: string, file: string): Uint8Array {
  let text: string;
  try {
    text = atob(file);
  } catch {
    throw unreadable(name, "its copy of the map is not in base 64");
  }
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
