import {
  type Bot,
  createLoop,
  defineGame,
  type Game,
  type Input,
  type Outcome,
  type Replay,
  type RunOptions,
  type Seed,
  type Snapshot,
  sampleInputs,
  type View,
} from "@gridcade/render-loop";
import { computed, effect, signal, untracked } from "@preact/signals";
import type { App } from "../app/app.js";
import { type DevGame, devHooks } from "./dev-hooks.js";
import { createFrameSignal } from "./frame-signal.js";
import { offerOverlay } from "./overlay.js";
import type { Picture, ViewMaker } from "./picture.js";

const AUTOSAVE_MS = 5000;
const COUNT_FROM = 3;
const BEAT_MS = 500;

type SessionApp = Pick<App, "covered" | "replaying" | "failure">;

/** What an app adds to a session. Give it members of your own, and find them again as `session.parts`. */
export interface Parts<State, Command, Event, SeatView = unknown> extends Picture<State, Event> {
  /** Inputs and bots. Dispose of them in `dispose`. */
  readonly input?: readonly (Input<Command, State> | Bot<Command, SeatView>)[];
  /** Whose `outcome` ends the game; 0 by default. */
  readonly seat?: number;
  /** While this is true the clock runs no tick, as when the player has a choice to make. `apply` moves the game on. */
  waits?(state: State): boolean;
  /** Once, on the tick that the game ends. Not for a save that had ended already. */
  onEnd?(outcome: Outcome, state: State): void;
  /** Whenever the game is saved, to store what is kept apart from it, such as a high score. */
  onSave?(state: State): void;
}

/** One game in the page. A component that reads `state`, or any other member that changes, is kept up to date. */
export interface Session<State, Command, Setup, Own = unknown, Made extends View<State> = View<State>> {
  readonly state: State;
  readonly tick: number;
  readonly setup: Setup;
  readonly seed: Seed;
  readonly outcome: Outcome | undefined;
  /** By `pause`, a hidden tab, a lost focus or a replay. A dialog also holds the game, but only while it is open. */
  readonly paused: boolean;
  /** 3, 2 or 1 while the game waits to go on after a pause, and otherwise 0. `CountIn` shows it. */
  readonly countIn: number;
  speed: number;
  readonly view: Made;
  /** What `connect` gave. It is not there until that has returned. */
  readonly parts: Own;
  pause(): void;
  resume(): void;
  /** For the next tick. */
  send(command: Command, seat?: number): void;
  /** Runs one tick now with these commands, even in a pause. */
  apply(...commands: Command[]): void;
  /** From tick 0 to now, or to the game's end. */
  replay(): Replay<Command, Setup>;
  /** Of now, or of the game's end. */
  snapshot(): Snapshot<Command>;
  /** Saves, and lets go of the view and the parts. */
  close(): void;
}

export interface SessionOptions<State, Command, Setup, Event, Own, Made extends View<State>> {
  readonly game: Game<State, Command, Setup, Event>;
  readonly view: ViewMaker<NoInfer<State>, Made>;
  /** A setup and a seed, a setup and a snapshot, or a replay to go on from. */
  readonly start: RunOptions<NoInfer<Command>, NoInfer<Setup>>;
  /** Called once, before the first tick. */
  connect(session: Session<NoInfer<State>, NoInfer<Command>, NoInfer<Setup>, unknown, Made>): Own;
  /** Called by the clock, on pause, hide and leave, and at the end; each time, only if a tick has run since. */
  onSave?(): void;
  /** Whether the game waits for a count of three when it goes on from a pause, a dialog or a save. */
  readonly countIn?: boolean | ((state: NoInfer<State>) => boolean);
  /** A game that plays itself behind a title: it is not recorded, and only a replay holds it. */
  readonly demo?: boolean;
}

/**
 * Runs a game, and stores nothing. `useSession` is this with saves.
 *
 * @throws Error if the game cannot start as asked.
 */
export function createSession<
  State,
  Command,
  Setup,
  Event,
  Own extends Parts<State, Command, Event>,
  Made extends View<State>,
>(
  app: SessionApp,
  options: SessionOptions<State, Command, Setup, Event, Own, Made>,
): Session<State, Command, Setup, Own, Made> {
  return runSession(app, options, options.demo ? undefined : devHooks?.follow(options));
}

/** `dev` is the game in development. */
export function runSession<
  State,
  Command,
  Setup,
  Event,
  Own extends Parts<State, Command, Event>,
  Made extends View<State>,
>(
  app: SessionApp,
  options: SessionOptions<State, Command, Setup, Event, Own, Made>,
  dev: DevGame<State, Command, Setup, Event> | undefined,
): Session<State, Command, Setup, Own, Made> {
  const { start, demo = false } = options;
  const game = defineGame(options.game);
  const rules = (): typeof options.game => dev?.rules ?? game;
  const changed = createFrameSignal();
  const paused = signal(false);
  const count = signal(0);
  const waiting = signal(false);
  const listening = new AbortController();
  const stops: (() => void)[] = [changed.stop, () => listening.abort()];
  let parts: Own | undefined;
  /** The loop runs on behind an ending, but that is no part of the game. */
  let ending: { outcome: Outcome; replay?: Replay<Command, Setup>; snapshot?: Snapshot<Command> } | undefined;
  /** In development an ending can be undone, and come back. */
  let announced: string | undefined;
  let broken = false;

  /** A tick that throws leaves the state half changed, and that must never be saved. In development it is undone. */
  function guarded<Given extends unknown[], Result>(
    work: (...given: Given) => Result,
  ): (...given: Given) => Result | undefined {
    return (...given) => {
      try {
        return work(...given);
      } catch (error) {
        if (dev) return void dev.fail(error);
        broken = true;
        if (parts) app.failure.value = error as Error;
        throw error;
      }
    };
  }

  /** In development, rules that throw while they are only being read must not end the session either. */
  const asking = <Result>(work: () => Result): Result | undefined => (dev ? guarded(work)() : work());

  function noteEnding(): boolean {
    if (ending || dev?.defersEnding) return false;
    ending = asking(() => {
      const outcome = rules().outcome?.(loop.state, parts?.seat ?? 0);
      if (!outcome) return undefined;
      return demo ? { outcome } : { outcome, replay: loop.replay(), snapshot: loop.snapshot() };
    });
    return ending !== undefined;
  }

  function checkEnd(): void {
    if (broken || !noteEnding()) return;
    loop.speed = 1;
    save();
    changed.now();
    if (announced === `${ending?.outcome} ${loop.tick}`) return;
    announced = `${ending?.outcome} ${loop.tick}`;
    parts?.onEnd?.(ending?.outcome as Outcome, loop.state);
  }

  function noteWaiting(): void {
    waiting.value = asking(() => parts?.waits?.(loop.state)) ?? false;
  }

  function save(): void {
    const tick = ending?.snapshot?.tick ?? loop.tick;
    if (broken || tick === savedTick) return;
    savedTick = tick;
    asking(() => options.onSave?.());
    if (!demo) parts?.onSave?.(loop.state);
  }

  function pause(): void {
    checkEnd();
    if (!ending) paused.value = true;
    save();
  }

  /** The player has gone elsewhere. In development that is to an editor, and no menu may hide what an edit does. */
  function leave(): void {
    if (dev) dev.hold();
    else pause();
    save();
  }

  function close(): void {
    if (listening.signal.aborted) return;
    if (parts) checkEnd();
    if (parts) save();
    for (const stop of stops.splice(0)) stop();
    parts?.dispose?.();
    view.dispose();
  }

  const view = options.view(guarded((...given) => parts?.draw(...given)));
  let loop: ReturnType<typeof createLoop<State, Command, Setup, Event, unknown>>;
  const sample = guarded((state: State, tick: number) => {
    checkEnd();
    return sampleInputs(rules(), parts?.input ?? [], state, tick);
  });
  let [savedTick, shownTick] = [0, 0];
  try {
    loop = createLoop({
      ...(start as RunOptions<Command, Setup> & { setup: Setup }),
      game: { ...game, step: guarded(game.step) },
      run: dev?.run,
      record: !demo,
      view,
      input: {
        sample: (state: State, tick: number) => sample(state, tick) ?? [],
        flush() {
          for (const input of parts?.input ?? []) if ("flush" in input) input.flush?.();
        },
      },
      onEvent: guarded((...given) => parts?.onEvent?.(...given)),
      onHide: demo ? undefined : leave,
      onFrame: guarded((state, fraction) => {
        checkEnd();
        noteWaiting();
        if (!listening.signal.aborted) parts?.onFrame?.(state, fraction);
        if (loop.tick !== shownTick) changed.soon();
        shownTick = loop.tick;
      }),
    });
  } catch (error) {
    close();
    throw error;
  }
  savedTick = loop.tick;
  stops.push(loop.stop);

  const watched = <Value>(value: Value): Value => {
    changed.watch();
    return value;
  };
  const session: Session<State, Command, Setup, Own, Made> = {
    get state() {
      return watched(loop.state);
    },
    get tick() {
      return watched(loop.tick);
    },
    get outcome() {
      return watched(ending?.outcome);
    },
    get paused() {
      return paused.value;
    },
    get countIn() {
      return count.value;
    },
    get speed() {
      return watched(loop.speed);
    },
    set speed(speed) {
      loop.speed = speed;
      changed.now();
    },
    get parts() {
      return parts as Own;
    },
    get setup() {
      return (dev ?? start.from ?? start).setup as Setup;
    },
    seed: (start.from ?? start.snapshot ?? start).seed ?? 0,
    view,
    pause,
    resume() {
      paused.value = false;
    },
    send: loop.send,
    apply(...commands) {
      for (const command of commands) loop.send(command);
      loop.step();
      checkEnd();
      if (loop.paused) save();
      changed.now();
    },
    replay: () => ending?.replay ?? loop.replay(),
    snapshot: () => ending?.snapshot ?? loop.snapshot(),
    close,
  };

  try {
    parts = untracked(() => options.connect(session));
  } catch (error) {
    close();
    throw error;
  }
  for (const input of parts.input ?? []) if ("showOn" in input) input.showOn?.(view.canvas);
  if (noteEnding()) paused.value = false;
  noteWaiting();
  if (dev)
    stops.push(
      dev.attach({
        seat: () => parts?.seat ?? 0,
        inFront: () => !app.replaying.value,
        endedAt: () => ending?.snapshot?.tick,
        step: loop.step,
        closeMenu() {
          const wasOpen = paused.peek();
          session.resume();
          return wasOpen;
        },
        moved() {
          [ending, savedTick] = [undefined, -1];
          noteEnding();
          changed.now();
        },
      }),
    );
  const isAway = computed(
    () => paused.value || app.replaying.value || (!demo && app.covered.value && !session.outcome),
  );
  let wasAway = start.snapshot !== undefined;
  stops.push(
    effect(() => {
      const { countIn = false } = options;
      const isBack = wasAway && !isAway.value;
      wasAway = isAway.value;
      const counts =
        isBack && !ending && untracked(() => (typeof countIn === "function" ? countIn(loop.state) : countIn));
      count.value = counts ? COUNT_FROM : 0;
      if (!counts) return undefined;
      const beats = setInterval(() => --count.value === 0 && clearInterval(beats), BEAT_MS);
      return () => clearInterval(beats);
    }),
    effect(() => {
      if (!dev?.stopped && !isAway.value && !waiting.value && count.value === 0) return loop.resume();
      loop.pause();
      untracked(save);
    }),
    app.replaying.subscribe((replaying) => replaying && !demo && untracked(pause)),
  );
  if (!demo) {
    const timer = setInterval(save, AUTOSAVE_MS);
    stops.push(
      () => clearInterval(timer),
      offerOverlay(loop, () => !app.replaying.peek()),
    );
    for (const type of ["blur", "pagehide"]) addEventListener(type, leave, { signal: listening.signal });
    // A write that begins only as the page goes may not be let finish.
    addEventListener("beforeunload", save, { signal: listening.signal });
  }
  loop.start();
  return session;
}
