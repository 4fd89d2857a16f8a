import { printable } from "@gridcade/diagnostics";
import { type Game, hashState, type Replay } from "@gridcade/render-loop";
import { plural } from "../plural.js";

/** What was played. Two replays have the same fingerprint when it plays the same. */
export interface PlayedLevel {
  readonly description: string;
  readonly fingerprint: string;
}

/** What a replay that verifies is a replay of. */
export interface Account {
  /** How the game stood at the end. */
  readonly result: Record<string, number | string>;
  readonly level: PlayedLevel;
  /** The replay's table, and the game's own. */
  readonly numbers?: readonly [unknown, unknown];
  /** How else it is not a whole game under the usual terms. */
  readonly options?: readonly (string | false)[];
}

export interface KnownGame<State = unknown, Setup = unknown> {
  readonly game: Game<State, unknown, Setup, unknown>;
  account(state: State, replay: Replay<unknown, Setup>): Account;
}

function known<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  account: KnownGame<State, Setup>["account"],
): KnownGame {
  return { game, account } as KnownGame;
}

export function seeded({ seed }: Replay): PlayedLevel {
  return { description: `seed ${printable(String(seed).slice(0, 100))}`, fingerprint: hashState(String(seed)) };
}

/** By the name in a replay. A game's rules are loaded when one of its replays is met. */
export const GAMES: ReadonlyMap<string, () => Promise<KnownGame>> = new Map([
  [
    "tower-defense",
    async () => {
      const { towerDefense, fingerprintOf, comparedNumbers } = await import("@gridcade/game-tower-defense/rules");
      return known(towerDefense, ({ outcome, lives, gold, world: { board } }, { setup }) => {
        const { level } = setup;
        const monsters = level.waves.reduce((sum, wave) => sum + wave.length, 0);
        const description = [
          `${board.width} x ${board.height}`,
          plural(board.steps, "step"),
          `lives ${level.life}`,
          `money ${level.money}`,
          `${plural(monsters, "monster")} in ${plural(level.waves.length, "wave")}`,
        ].join(", ");
        return {
          result: { outcome, lives, gold },
          level: { description, fingerprint: fingerprintOf(level) },
          numbers: comparedNumbers(setup),
          options: [
            !!setup.spells && "it has spells",
            !!setup.hard && "it is on hard",
            !!setup.endless && "it is endless",
          ],
        };
      });
    },
  ],
  [
    "egg-hunter",
    async () => {
      const { eggHunter, fingerprintOf, NUMBERS } = await import("@gridcade/game-egg-hunter/rules");
      return known(eggHunter, ({ outcome, hatched, world: { places } }, { setup }) => {
        const maps = places.map(({ name, map }) => {
          const title = map.meta.title ? ` "${printable(map.meta.title.slice(0, 100))}"` : "";
          return `${printable(name.slice(0, 100))}${title}, ${map.width} x ${map.height}`;
        });
        return {
          result: { outcome, hatched },
          level: { description: maps.join(" + "), fingerprint: places.map(({ map }) => fingerprintOf(map)).join("+") },
          numbers: [setup.numbers, NUMBERS],
          options: [setup.snapshot !== undefined && "it starts from a saved game"],
        };
      });
    },
  ],
  [
    "invaders",
    async () => {
      const { invaders, ownNumbersFor } = await import("@gridcade/game-invaders/rules");
      return known(invaders, ({ score, lives }, replay) => ({
        result: { score, lives },
        level: seeded(replay),
        numbers: [replay.setup, ownNumbersFor(replay.setup)],
      }));
    },
  ],
  [
    "dungeon",
    async () => {
      const { dungeon, comparedNumbers } = await import("@gridcade/game-dungeon/rules");
      return known(dungeon, ({ outcome, floor, creatures }, replay) => ({
        result: { outcome, floor: floor.number, creatures: creatures.length },
        level: seeded(replay),
        numbers: comparedNumbers(replay.setup),
        options: [
          replay.setup.lesson && "it is the lesson, whose first dice are set",
          !replay.setup.trapper && "it is played with no trapper",
        ],
      }));
    },
  ],
]);
