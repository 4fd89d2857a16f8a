import type { Diagnostic } from "@gridcade/diagnostics";
import { type ChangedNumber, changedNumbers, parseReplay, verifyReplay } from "@gridcade/render-loop";
import { type Account, GAMES, type KnownGame, type PlayedLevel } from "./replay-games.js";

const MOST_NUMBERS_NAMED = 20;

/** What `replay verify --format json` prints. Scripts are written against these keys. */
export interface Result {
  readonly ok: boolean;
  readonly game?: string;
  readonly ticks?: number;
  /** The first tick at which the run is seen to differ. */
  readonly tick?: number;
  readonly result?: Account["result"];
  readonly level?: PlayedLevel;
  readonly diagnostics: Diagnostic[];
}

function otherNumbers(changed: readonly ChangedNumber[]): Diagnostic[] {
  if (changed.length === 0) return [];
  const named = changed
    .slice(0, MOST_NUMBERS_NAMED)
    .map(({ path, replay, game }) => `${path} is ${replay}, not ${game}`);
  if (changed.length > named.length) named.push(`and ${changed.length - named.length} more`);
  const message = `the replay's numbers are not the game's: ${named.join("; ")}`;
  const hint = "it was recorded with another release, or its table was changed; it may not go this way in this game";
  return [{ severity: "warning", code: "replay-other-numbers", message, hint }];
}

function otherStart(option: string): Diagnostic {
  const message = `the replay is no proof of a usual game from its start: ${option}`;
  return { severity: "warning", code: "replay-other-start", message };
}

export function verifyAs(bytes: Uint8Array, { game, account }: KnownGame): Result {
  const { replay, diagnostics } = parseReplay(bytes, game);
  if (!replay) return { ok: false, diagnostics };
  const verdict = verifyReplay(game, replay);
  const about = { game: game.name, ticks: replay.ticks };
  if (!verdict.ok) {
    const { tick, message } = verdict;
    return { ok: false, ...about, tick, diagnostics: [{ severity: "error", code: "replay-differs", message }] };
  }
  const { result, level, numbers, options = [] } = account(verdict.state, replay);
  const warnings = [
    ...(replay.start ? [otherStart(`it starts from a stored state, edited at tick ${replay.start.tick}`)] : []),
    ...otherNumbers(numbers ? changedNumbers(...numbers) : []),
    ...options.flatMap((option) => (option ? otherStart(option) : [])),
  ];
  return { ok: true, ...about, result, level, diagnostics: warnings };
}

/** Little is kept, so that a large replay is not in memory twice. */
function gameOf(bytes: Uint8Array): { game?: string; isEdited: boolean; diagnostics: Diagnostic[] } {
  const { replay, diagnostics } = parseReplay(bytes);
  return { game: replay?.game, isEdited: replay?.start !== undefined, diagnostics };
}

/** As a replay of whichever of our games it names. */
export async function verifyOurs(bytes: Uint8Array): Promise<Result> {
  const { game, isEdited, diagnostics } = gameOf(bytes);
  if (game === undefined) return { ok: false, diagnostics };
  const load = GAMES.get(game);
  // No schema checks a stored state, and only `--game` runs rules where a hang can be ended.
  if (load && isEdited) {
    const refusal = otherStart("it starts from a stored state, which is played only with --game");
    return { ok: false, game, diagnostics: [{ ...refusal, severity: "error" }] };
  }
  if (load) return verifyAs(bytes, await load());
  const message = `this is a replay of "${game.slice(0, 40)}", and this command knows ${[...GAMES.keys()].join(", ")}`;
  const hint = "for a game of your own, name its module with --game";
  return { ok: false, diagnostics: [{ severity: "error", code: "replay-other-game", message, hint }] };
}
