import { onContext } from "../backend/context-loss.js";
import type { View } from "../drawing/view.js";
import { type Clock, systemClock } from "./clock.js";

// After a longer stall the game slows down, rather than run so many ticks that the next frame is late too.
const LONGEST_FRAME_MS = 250;
// Sixty sums of 1/60 may fall just short of 1.
const ROUNDING = 1e-6;

/** The controls of time, shared by a live game and a replay. */
export interface Transport {
  /** While paused, frames are still drawn. */
  readonly paused: boolean;
  /** 1 is real time. */
  speed: number;
  /** Running totals of ticks and frames, and of the JavaScript time that each took. */
  readonly totals: Readonly<Record<"ticks" | "tickMs" | "frames" | "drawMs", number>>;
  start(): this;
  /** No tick and no frame comes after it, even when it is called from inside one. */
  stop(): void;
  pause(): void;
  resume(): void;
  /** Runs one tick now, paused or not. */
  step(): void;
}

export interface TransportOptions<State> {
  readonly view?: View<State>;
  /** By default the view's frames, or the system's when there is no view. */
  readonly clock?: Clock;
  /** No tick runs while the tab is hidden, or the view is lost. Pause here to keep the game waiting after that. */
  readonly onHide?: () => void;
  /** Called each frame, after its ticks and its drawing, with the `fraction` of a tick that a drawing gets. */
  readonly onFrame?: (state: State, fraction: number) => void;
}

interface Simulation {
  readonly ticksPerSecond: number;
  advance(): void;
  /** Time is about to flow again after a gap. */
  wake?(): void;
}

export function createTransport<State>(
  position: { readonly state: State; readonly tick: number },
  simulation: Simulation,
  options: TransportOptions<State>,
): Transport {
  const { view, clock = view?.clock ?? systemClock } = options;
  const page = globalThis.document as Document | undefined;
  let phase: "ready" | "running" | "stopped" = "ready";
  let paused = false;
  let speed = 1;
  let owed = 0;
  let last: number | undefined;
  let unsubscribe: (() => void) | undefined;
  let stopWatching: (() => void) | undefined;
  const totals = { ticks: 0, tickMs: 0, frames: 0, drawMs: 0 };

  function tick(): void {
    const began = performance.now();
    simulation.advance();
    totals.ticks++;
    totals.tickMs += performance.now() - began;
  }

  function frame(now: number): void {
    const elapsed = Math.min(Math.max(0, now - (last ?? now)), LONGEST_FRAME_MS);
    last = now;
    if (!paused && !page?.hidden && !view?.lost) owed += (elapsed * speed * simulation.ticksPerSecond) / 1000;
    try {
      while (owed >= 1 - ROUNDING && phase === "running" && !paused) {
        owed = Math.max(0, owed - 1);
        tick();
      }
      // A pause from inside a tick forgives the rest of the frame.
      if (owed >= 1) owed = 1 - 2 * ROUNDING;
      if (phase !== "running") return;
      view?.draw(position.state, owed, (position.tick + owed) / simulation.ticksPerSecond);
      totals.frames++;
      totals.drawMs += view?.drawMs ?? 0;
      options.onFrame?.(position.state, owed);
    } catch (error) {
      // Otherwise it would be thrown again sixty times a second, from a state that is half updated.
      transport.stop();
      throw error;
    }
  }

  function visibilityChanged(): void {
    last = undefined;
    if (page?.hidden) options.onHide?.();
  }

  const transport: Transport = {
    totals,
    get paused() {
      return paused;
    },
    get speed() {
      return speed;
    },
    set speed(value) {
      if (!(value > 0 && value <= 1000)) throw new RangeError(`speed must be above 0 and at most 1000; got ${value}`);
      speed = value;
    },
    start() {
      if (phase === "running") return this;
      phase = "running";
      last = undefined;
      simulation.wake?.();
      page?.addEventListener("visibilitychange", visibilityChanged);
      stopWatching = view?.canvas && onContext(view.canvas, "lost", () => options.onHide?.());
      unsubscribe = clock.onFrame(frame);
      return this;
    },
    stop() {
      phase = "stopped";
      page?.removeEventListener("visibilitychange", visibilityChanged);
      stopWatching?.();
      unsubscribe?.();
      unsubscribe = undefined;
    },
    pause() {
      paused = true;
    },
    resume() {
      if (paused) simulation.wake?.();
      paused = false;
    },
    step() {
      if (phase !== "stopped") tick();
    },
  };
  return transport;
}

/** Adds members to a transport, keeping getters live. */
export function extend<Members extends object>(transport: Transport, members: Members): Transport & NoInfer<Members> {
  return Object.defineProperties(transport, Object.getOwnPropertyDescriptors(members)) as Transport & Members;
}
