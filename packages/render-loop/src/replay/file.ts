import { type Diagnostic, printable } from "@gridcade/diagnostics";
import { decodeText } from "@gridcade/text-codec";
import { defineGame, type Game } from "../game.js";
import { fromTaggedJson } from "../state/tagged-json.js";
import { excessOf, MOST_VALUES, valuesIn } from "./bulk.js";
import { isWhole, mismatch, setupMismatch } from "./recordable.js";
import { MAX_COMMANDS_A_TICK, REPLAY_FORMAT, REPLAY_VERSION, type Replay } from "./replay.js";

/** A larger file is refused unread. */
export const MAX_REPLAY_BYTES = 64 * 1024 * 1024;
/** Two days at 60 ticks a second. */
const MAX_TICKS = 10_368_000;
const MAX_HASH_EVERY = 3600;

type Identity = Pick<Game<unknown>, "name" | "rulesVersion" | "schemas">;
type Fault = readonly [code: string, message: string, hint?: string];

/** A replay, or the one error for which the file cannot be used. */
export interface ParseResult<Command = unknown, Setup = unknown> {
  replay?: Replay<Command, Setup>;
  diagnostics: Diagnostic[];
}

/** The replay as JSON, with a line for each run of commands so that two files can be compared. */
export function encodeReplay(replay: Replay): string {
  const members = Object.entries(replay).map(([key, value]) => {
    const rows = key === "commands" && replay.commands.map((run) => `\n${JSON.stringify(run)}`);
    return `${JSON.stringify(key)}:${rows ? `[${rows}]` : JSON.stringify(value ?? null)}`;
  });
  return `{${members.join(",\n")}}\n`;
}

/**
 * Reads a replay file. With a `game`, it also checks that the replay is that game's, that its rules are not newer,
 * and that its setup and commands fit the game's schemas.
 */
export function parseReplay<Command = unknown, Setup = unknown>(
  source: string | Uint8Array,
  // biome-ignore lint/suspicious/noExplicitAny: a replay does not depend on the game's state or events
  game?: Game<any, Command, Setup, any>,
): ParseResult<Command, Setup> {
  if (typeof source !== "string" && !ArrayBuffer.isView(source))
    throw new TypeError("parseReplay takes a file's text, or its bytes as a Uint8Array");
  const refuse = ([code, message, hint]: Fault): { diagnostics: Diagnostic[] } => ({
    diagnostics: [{ severity: "error", code, message, ...(hint && { hint }) }],
  });
  if (source.length > MAX_REPLAY_BYTES)
    return refuse(["replay-too-large", "the file is larger than the limit of 64 MiB"]);
  const text = typeof source === "string" ? source.replace(/^\ufeff/, "") : decodeText(source, "utf-8").text;
  const excess = excessOf(text);
  if (excess) return refuse(text.includes(REPLAY_FORMAT) ? ["replay-too-large", `the replay ${excess}`] : NOT_A_REPLAY);
  let replay: Replay<Command, Setup>;
  try {
    replay = JSON.parse(text);
  } catch {
    const ours = text.slice(0, 200).includes(REPLAY_FORMAT);
    return refuse(ours ? damaged("it is cut short, or is no longer valid JSON") : NOT_A_REPLAY);
  }
  // Version 1 gives this key no meaning.
  if (replay?.version === 1) delete (replay as { start?: unknown }).start;
  const fault = faultOfForm(replay) ?? (game && faultForGame(replay, defineGame(game)));
  // JSON has no undefined, which is the setup of a game that has none.
  return fault
    ? refuse(fault)
    : { replay: { ...replay, setup: (replay.setup ?? undefined) as Setup }, diagnostics: [] };
}

const NOT_A_REPLAY: Fault = ["not-a-replay", "this file is not a Gridcade replay"];

function damaged(cause: string): Fault {
  return ["replay-damaged", `the replay is damaged: ${cause}`];
}

function tooNew(what: string, found: number, known: number): Fault {
  const message = `the replay comes from a newer version: its ${what} is ${found}, and this one reads up to ${known}`;
  return ["replay-too-new", message, "update to open it"];
}

function faultOfForm(replay: Replay | null): Fault | undefined {
  if (replay?.format !== REPLAY_FORMAT) return NOT_A_REPLAY;
  const { version, game, rulesVersion, seed, setupHash = "", ticks, commands, hashEvery, hashes } = replay;
  if (!isWhole(version, 1)) return damaged('"version" is not a whole number');
  if (version > REPLAY_VERSION) return tooNew("format", version, REPLAY_VERSION);
  if (typeof game !== "string") return damaged('"game" is not a name');
  if (!isWhole(rulesVersion, 1)) return damaged('"rulesVersion" is not a whole number');
  if (typeof seed !== "string" && !Number.isFinite(seed)) return damaged('"seed" is neither a number nor text');
  if (typeof setupHash !== "string") return damaged('"setupHash" is not a hash');
  if (!isWhole(ticks, 0)) return damaged('"ticks" is not a whole number');
  if (ticks > MAX_TICKS) return ["replay-too-large", `the replay is longer than the limit of ${MAX_TICKS} ticks`];
  if (!isWhole(hashEvery, 1, MAX_HASH_EVERY)) return damaged(`"hashEvery" is not from 1 to ${MAX_HASH_EVERY}`);
  const due = Math.ceil(ticks / hashEvery) + 1;
  if (!Array.isArray(hashes) || hashes.length !== due || hashes.some((hash) => typeof hash !== "string")) {
    return damaged(`"hashes" should hold ${due} hashes for ${ticks} ticks`);
  }
  if (!Array.isArray(commands)) return damaged('"commands" is not a list');
  let free = 1;
  for (const [index, run] of commands.entries()) {
    const [tick, count, given] = Array.isArray(run) ? run : [];
    const seated = Array.isArray(given) && given.every((command) => isWhole(command?.seat, 0));
    if (!seated || !isWhole(tick, free, ticks) || !isWhole(count, 1, ticks - tick + 1)) {
      return damaged(`commands[${index}] should be [tick, count, commands], in order and within ${ticks} ticks`);
    }
    if (given.length > MAX_COMMANDS_A_TICK)
      return ["replay-too-large", `tick ${tick} has more than the limit of ${MAX_COMMANDS_A_TICK} commands`];
    free = tick + count;
  }
  return version > 1 ? faultOfStart(replay) : undefined;
}

function faultOfStart({ start }: Replay): Fault | undefined {
  if (!start || !isWhole(start.tick, 0) || start.state === undefined)
    return damaged('"start" should hold a tick and a state');
  try {
    if (valuesIn(fromTaggedJson(start.state)) <= MOST_VALUES) return undefined;
  } catch {
    return damaged('"start" holds a state that cannot be read');
  }
  return ["replay-too-large", `the replay's state holds more than the limit of ${MOST_VALUES} values`];
}

function faultForGame(replay: Replay, game: Identity): Fault | undefined {
  if (replay.game !== game.name) {
    return ["replay-other-game", `this is a replay of "${printable(replay.game.slice(0, 40))}", not of "${game.name}"`];
  }
  if (replay.rulesVersion > game.rulesVersion) return tooNew("rules version", replay.rulesVersion, game.rulesVersion);
  const ofSetup = setupMismatch(game.schemas, replay.setup);
  if (ofSetup) return damaged(ofSetup);
  for (const [tick, , commands] of replay.commands) {
    for (const command of commands) {
      const ofCommand = mismatch(game.schemas?.command, command, "command");
      if (ofCommand) return damaged(`at tick ${tick}, ${ofCommand}`);
    }
  }
  return undefined;
}
