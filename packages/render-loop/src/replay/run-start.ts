import type { Seed } from "@gridcade/random";
import type { Game } from "../game.js";
import { hashState } from "../state/hash.js";
import { fromTaggedJson, toTaggedJson } from "../state/tagged-json.js";
import { copyJson, isJson, isWhole, recordableSetup } from "./recordable.js";
import { type Recording, recordingOf, startRecording } from "./recording.js";
import type { Replay } from "./replay.js";
import { type Snapshot, savedIn } from "./snapshot.js";
import { playToEnd } from "./verify.js";

/** How a game starts. The seed is 0 by default. */
export interface RunOptions<Command, Setup> {
  /** The level and the game's numbers, handed to `init`. */
  readonly setup?: Setup;
  readonly seed?: Seed;
  /** Keeps the commands and periodic hashes, for `replay()`. What a replay file could not hold is then refused. */
  readonly record?: boolean;
  /**
   * Goes on from a snapshot, with its seed and the `setup` that it was made with. This is how a saved game is loaded.
   * One that is damaged, too new, or of another game or setup throws an error that says which.
   */
  readonly snapshot?: Snapshot<Command>;
  /**
   * Plays a replay through, and goes on from its end with its setup and seed. If it no longer plays as it was
   * recorded, an error is thrown, with the `tick` of the first hash that differs.
   */
  readonly from?: Replay<Command, Setup>;
  /**
   * Goes on from what the game's `save` gave at some tick, under any rules and on any setup: `load` is handed a copy,
   * and the state that `init` gives. The replay then starts from that state, and is no proof of a win.
   */
  readonly edited?: { readonly tick: number; readonly saved: unknown };
}

/** A game whose `init` needs a setup must be given one, or a replay that holds it. */
export type WithSetup<Setup> =
  { readonly setup: Setup } | { readonly from: object } | (undefined extends Setup ? unknown : never);

/** What a game was started with. All its forks share it. */
export interface Origin<Setup> {
  readonly rulesVersion: number;
  readonly seed: Seed;
  readonly setup: Setup;
  /** None for a setup that is not JSON, which only a game that is not recorded may have. */
  setupHash(): string | undefined;
}

export interface Start<State, Command, Setup> {
  readonly origin: Origin<Setup>;
  readonly state: State;
  readonly tick: number;
  readonly recording?: Recording<Command>;
}

export function startOf<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  options: RunOptions<Command, Setup>,
): Start<State, Command, Setup> {
  const { from, snapshot, edited, record = false } = options;
  if (from && snapshot !== undefined) throw new TypeError("a game starts from a replay or from a snapshot, not both");
  if (edited && (from || snapshot !== undefined))
    throw new TypeError("a game that starts from an edited state takes no replay and no snapshot");
  if (from) return afterReplay(game, from, record);
  if (snapshot !== undefined) return atSnapshot(game, snapshot, options);
  const { origin, state } = initialize(game, options, copyJson(options.seed ?? 0), game.rulesVersion);
  if (!edited) return { origin, state, tick: 0, recording: record ? startRecording(game.save(state)) : undefined };
  const { tick, saved } = edited;
  if (!isWhole(tick, 0)) throw new RangeError(`an edited state's tick must be a whole number from 0; got ${tick}`);
  // It names what is not plain data.
  hashState(saved);
  const start = { tick, state: toTaggedJson(saved) };
  // By way of its stored form, as its replay will be.
  const loaded = game.load(fromTaggedJson(start.state), state);
  return { origin, state: loaded, tick, recording: record ? startRecording(game.save(loaded), start) : undefined };
}

function originOf<Setup>(rulesVersion: number, seed: Seed, setup: Setup, isHashable: boolean): Origin<Setup> {
  let hash: string | undefined;
  return {
    rulesVersion,
    seed,
    setup,
    setupHash() {
      // Once: a setup may hold megabytes of maps, and a game saves itself every few seconds.
      if (isHashable) hash ??= hashState(setup);
      return hash;
    },
  };
}

function initialize<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  { record, setup: given }: RunOptions<Command, Setup>,
  seed: Seed,
  rulesVersion: number,
): Pick<Start<State, Command, Setup>, "origin" | "state"> {
  if (record && typeof seed !== "string" && !Number.isFinite(seed))
    throw new TypeError(`a recorded game's seed must be text or a finite number; got ${seed}`);
  if (record && (typeof game.name !== "string" || !isWhole(rulesVersion, 1)))
    throw new TypeError("a recorded game needs text as its name, and a whole rulesVersion from 1");
  const setup = record ? recordableSetup(game.schemas, given as Setup) : (given as Setup);
  const isData = record || isJson(setup);
  // The rules have a copy of their own, as they may keep part of it in the state and change it.
  const state = game.init(isData ? copyJson(setup) : setup, seed, rulesVersion);
  return { origin: originOf(rulesVersion, seed, setup, isData), state };
}

function atSnapshot<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  snapshot: Snapshot<Command>,
  options: RunOptions<Command, Setup>,
): Start<State, Command, Setup> {
  const saved = savedIn(snapshot, game);
  const { seed, rulesVersion, setupHash, tick, recording } = snapshot;
  if (options.record && !recording)
    throw new TypeError("this snapshot is of a game that was not recorded, so no replay can reach it");
  // Before `init`, which would fail less clearly for want of one.
  if (options.setup === undefined && setupHash !== hashState(undefined))
    throw new TypeError("a snapshot does not hold its setup: give that too");
  const { origin, state } = initialize(game, options, seed, rulesVersion);
  if (setupHash !== undefined && setupHash !== origin.setupHash())
    throw new TypeError("this snapshot was made with another setup");
  return { origin, state: game.load(saved, state), tick, recording: options.record ? recording : undefined };
}

function afterReplay<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  from: Replay<Command, Setup>,
  record: boolean,
): Start<State, Command, Setup> {
  const { rulesVersion, seed, setup, ticks } = from;
  if (from.game !== game.name) throw new TypeError(`this is a replay of "${from.game}", not of "${game.name}"`);
  if (rulesVersion > game.rulesVersion)
    throw new RangeError(`this replay needs rules of version ${rulesVersion}, not ${game.rulesVersion}`);
  const end = playToEnd(game, from);
  if (!("state" in end)) throw Object.assign(new Error(end.message), { tick: end.tick });
  return {
    origin: originOf(rulesVersion, seed, setup, true),
    state: end.state,
    tick: (from.start?.tick ?? 0) + ticks,
    recording: record ? recordingOf(from, end.chain) : undefined,
  };
}
