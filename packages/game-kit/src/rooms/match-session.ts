import type { Input, Replay, View } from "@gridcade/render-loop";
import { signal, untracked } from "@preact/signals";
import type { App } from "../app/app.js";
import { createFrameSignal } from "../session/frame-signal.js";
import type { Picture, ViewMaker } from "../session/picture.js";
import type { Match } from "./netplay.js";
import type { Visit } from "./visit.js";

/** What an app adds to a match. Give it members of your own, and find them again as `session.parts`. */
export interface MatchParts<SeatView, Command, Event> extends Picture<SeatView, Event> {
  /** Their commands are this page's seat's. Dispose of them in `dispose`. */
  readonly input?: readonly Input<Command, SeatView>[];
  /** With each new view, after its events. */
  onView?(view: SeatView): void;
}

/** One match in the page. A component that reads a member that changes is kept up to date. */
export interface MatchSession<SeatView, Command, Setup, Own = unknown, Made = View<SeatView>> {
  /** What this seat sees: its `viewFor`, or else the state as it is predicted. */
  readonly state: SeatView;
  readonly tick: number;
  /** Below 0 for a spectator. */
  readonly seat: number;
  /** Once the host has said that the match is over. */
  readonly replay: Replay<Command, Setup> | undefined;
  /** The menu is open. The match goes on, and the inputs are not asked. */
  readonly paused: boolean;
  readonly view: Made;
  /** What `connect` gave. It is not there until that has returned. */
  readonly parts: Own;
  pause(): void;
  resume(): void;
  send(command: Command): void;
}

export interface MatchOptions<SeatView, Command, Setup, Own, Made extends View<SeatView>> {
  readonly view: ViewMaker<SeatView, Made>;
  /** Called once, when the first view has come. */
  connect(session: MatchSession<SeatView, Command, Setup, unknown, Made>): Own;
}

/** Shows a visit's present match, until the function that it returns is called. */
export function showMatch<
  SeatView,
  Command,
  Setup,
  Event,
  Own extends MatchParts<SeatView, Command, Event>,
  Made extends View<SeatView>,
>(
  app: Pick<App, "covered" | "replaying">,
  visit: Visit<Command, Setup, Event, SeatView>,
  options: MatchOptions<SeatView, Command, Setup, Own, Made>,
  onReady: (session: MatchSession<SeatView, Command, Setup, Own, Made>) => void,
): () => void {
  const match = visit.match.peek() as Match<Command, Setup, SeatView>;
  const changed = createFrameSignal();
  const paused = signal(false);
  let parts: Own | undefined;
  let state: SeatView;
  const view = options.view((...given) => parts?.draw(...given));
  const watched = <Value>(value: Value): Value => {
    changed.watch();
    return value;
  };
  const session: MatchSession<SeatView, Command, Setup, Own, Made> = {
    get state() {
      return watched(state);
    },
    get tick() {
      return watched(match.tick);
    },
    get replay() {
      return visit.room.value?.phase === "over" ? match.replay : undefined;
    },
    get paused() {
      return paused.value && !session.replay;
    },
    get parts() {
      return parts as Own;
    },
    seat: visit.room.peek()?.seat ?? -1,
    view,
    pause() {
      paused.value = true;
    },
    resume() {
      paused.value = false;
    },
    send: match.send,
  };

  const watcher: NonNullable<typeof visit.watcher> = {
    show(seen, events) {
      state = seen;
      if (!parts) {
        parts = untracked(() => options.connect(session));
        for (const input of parts.input ?? []) input.showOn?.(view.canvas);
        onReady(session);
      }
      for (const event of events) parts.onEvent?.(event, seen, match.tick);
      parts.onView?.(seen);
      changed.soon();
    },
    sample(seen, tick) {
      const commands = parts?.input?.flatMap((input) => input.sample(seen, tick)) ?? [];
      return paused.peek() || app.covered.peek() ? [] : commands;
    },
    flush() {
      for (const input of parts?.input ?? []) input.flush?.();
    },
  };
  visit.watcher = watcher;
  if (match.view !== undefined) watcher.show(match.view, []);
  const stopFrames = view.clock.onFrame(() => {
    const frame = parts && visit.watcher === watcher && !app.replaying.peek() && match.frame();
    if (!frame) return;
    view.draw(...frame);
    parts?.onFrame?.(frame[0], frame[1]);
  });
  return () => {
    if (visit.watcher === watcher) visit.watcher = undefined;
    for (const stop of [stopFrames, changed.stop, parts?.dispose, view.dispose]) stop?.();
  };
}
