import { defineGame, type Game } from "../game.js";
import { createTransport, extend, type Transport, type TransportOptions } from "../loop/transport.js";
import { copyState } from "../state/copy.js";
import { startPlayback } from "./playback.js";
import type { Replay } from "./replay.js";

// Copies of the state to rewind to: near enough for a seek to feel instant, few enough for a long replay to fit.
const CLOSEST_KEYFRAMES = 120;
const MOST_KEYFRAMES = 200;

/** What `createReplayLoop` takes. */
export interface ReplayLoopOptions<State, Command, Setup, Event> extends TransportOptions<NoInfer<State>> {
  readonly game: Game<State, Command, Setup, Event>;
  readonly replay: Replay<NoInfer<Command>, NoInfer<Setup>>;
  /** Called as in a live game, but not for the ticks that a seek skips. */
  readonly onEvent?: (event: NoInfer<Event>, state: NoInfer<State>, tick: number) => void;
}

/** A replay being played. Nothing runs until `start`. */
export interface ReplayLoop<State> extends Transport {
  /** A rewind replaces it, so read it afresh each time. */
  readonly state: State;
  readonly tick: number;
  /** The first tick played so far whose hash is not the recorded one. */
  readonly mismatch: number | undefined;
  /** Goes to a tick, forward or back. */
  seek(tick: number): void;
}

/**
 * Plays a replay on a view, with the controls of a live loop. It pauses at the end.
 *
 * @example const player = createReplayLoop({ game, replay, view }).start(); player.seek(600);
 */
export function createReplayLoop<State, Command, Setup, Event>(
  options: ReplayLoopOptions<State, Command, Setup, Event>,
): ReplayLoop<State> {
  const { replay, onEvent } = options;
  const game = defineGame(options.game);
  const playback = startPlayback(game, replay);
  const spacing = Math.max(CLOSEST_KEYFRAMES, Math.ceil(replay.ticks / MOST_KEYFRAMES));
  const keyframes: { saved: unknown; chain: string }[] = [];
  let furthest = -1;
  let mismatch: number | undefined;

  function takeNote(): void {
    if (playback.tick <= furthest) return;
    furthest = playback.tick;
    if (mismatch === undefined && !playback.matches()) mismatch = furthest;
    if (furthest % spacing === 0)
      keyframes.push({ saved: copyState(game.save(playback.state)), chain: playback.chain });
  }

  function step(): Event[] {
    const events = playback.step();
    takeNote();
    return events;
  }

  function seek(wanted: number): void {
    const tick = Math.max(0, Math.min(replay.ticks, Math.round(wanted)));
    const index = Math.min(keyframes.length - 1, Math.floor(tick / spacing));
    const keyframe = keyframes[index];
    if (keyframe && (tick < playback.tick || index * spacing > playback.tick)) {
      playback.state = game.load(copyState(keyframe.saved), playback.state);
      playback.chain = keyframe.chain;
      playback.tick = index * spacing;
    }
    while (playback.tick < tick) step();
  }

  takeNote();
  const transport: Transport = createTransport(
    playback,
    {
      ticksPerSecond: game.ticksPerSecond,
      advance() {
        if (playback.tick < replay.ticks) for (const event of step()) onEvent?.(event, playback.state, playback.tick);
        if (playback.tick >= replay.ticks) transport.pause();
      },
    },
    options,
  );
  return extend(transport, {
    get state() {
      return playback.state;
    },
    get tick() {
      return playback.tick;
    },
    get mismatch() {
      return mismatch;
    },
    seek,
  });
}
