import type { Diagnostic } from "@gridcade/diagnostics";
import { type Game, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { MAX_REPLAY_BYTES } from "@gridcade/render-loop/internal";
import { readFile } from "../files/read-file.js";

/** What `replay verify --format json` prints. Scripts are written against these keys. */
export interface Result {
  readonly ok: boolean;
  readonly game?: string;
  readonly ticks?: number;
  /** The first tick at which the run is seen to differ. */
  readonly tick?: number;
  /** How the game stood at the end. */
  readonly result?: Record<string, number | string>;
  readonly diagnostics: Diagnostic[];
}

function verifyAs<State, Command, Setup, Event>(
  bytes: Uint8Array,
  game: Game<State, Command, Setup, Event>,
  resultOf: (state: State) => Result["result"],
): Result {
  const { replay, diagnostics } = parseReplay(bytes, game);
  if (!replay) return { ok: false, diagnostics };
  const verdict = verifyReplay(game, replay);
  const about = { game: game.name, ticks: replay.ticks };
  if (verdict.ok) return { ok: true, ...about, result: resultOf(verdict.state), diagnostics };
  return {
    ok: false,
    ...about,
    tick: verdict.tick,
    diagnostics: [{ severity: "error", code: "replay-differs", message: verdict.message }],
  };
}

const GAMES = new Map<string, (bytes: Uint8Array) => Promise<Result>>([
  [
    "tower-defense",
    async (bytes) => {
      const { towerDefense } = await import("@gridcade/game-tower-defense/rules");
      return verifyAs(bytes, towerDefense, ({ outcome, lives, gold }) => ({ outcome, lives, gold }));
    },
  ],
  [
    "egg-hunter",
    async (bytes) => {
      const { eggHunter } = await import("@gridcade/game-egg-hunter/rules");
      return verifyAs(bytes, eggHunter, ({ outcome, hatched }) => ({ outcome, hatched }));
    },
  ],
  [
    "invaders",
    async (bytes) => {
      const { invaders } = await import("@gridcade/game-invaders/rules");
      return verifyAs(bytes, invaders, ({ score, lives }) => ({ score, lives }));
    },
  ],
  [
    "dungeon",
    async (bytes) => {
      const { dungeon } = await import("@gridcade/game-dungeon/rules");
      return verifyAs(bytes, dungeon, ({ outcome, floor, creatures }) => ({
        outcome,
        floor: floor.number,
        creatures: creatures.length,
      }));
    },
  ],
]);

/** Only the name is kept, so that a large replay is not in memory twice. */
function gameOf(bytes: Uint8Array): { game?: string; diagnostics: Diagnostic[] } {
  const { replay, diagnostics } = parseReplay(bytes);
  return { game: replay?.game, diagnostics };
}

export async function verifyFile(path: string, named: boolean): Promise<Result> {
  const bytes = readFile(path, MAX_REPLAY_BYTES, named);
  if (!(bytes instanceof Uint8Array)) return { ok: false, diagnostics: [bytes] };
  const { game, diagnostics } = gameOf(bytes);
  if (game === undefined) return { ok: false, diagnostics };
  const verify = GAMES.get(game);
  if (verify) return verify(bytes);
  const message = `this is a replay of "${game.slice(0, 40)}", and this command knows ${[...GAMES.keys()].join(", ")}`;
  const hint = "for a game of your own, call verifyReplay from @gridcade/render-loop";
  return { ok: false, diagnostics: [{ severity: "error", code: "replay-other-game", message, hint }] };
}
