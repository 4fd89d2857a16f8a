import type { View } from "@gridcade/render-loop";
import { untracked } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useApp } from "../app/context.js";
import { type OpenSlot, openSlot, type SavedSession, type SlotOptions } from "./saved-session.js";
import { createSession, type Parts, type Session, type SessionOptions } from "./session.js";

/**
 * Plays a slot's game for as long as the component is shown: none while it is read, and another after a restart. The
 * options are read once, and again when `slot` or `fingerprint` changes.
 *
 * @example const session = useSession({ game, saves, view: stage.scene("play"), connect: () => ({ draw, input }) });
 */
export function useSession<
  State,
  Command,
  Setup,
  Event,
  Details,
  Own extends Parts<State, Command, Event>,
  Made extends View<State>,
>(
  options: SlotOptions<State, Command, Setup, Event, Details, Own, Made>,
): SavedSession<State, Command, Setup, Details, Own, Made> | undefined {
  const app = useApp();
  const { revision } = options;
  const [opened, setOpened] =
    useState<OpenSlot<SavedSession<State, Command, Setup, Details, Own, Made>, typeof options>>();
  useLayoutEffect(() => {
    const slot = openSlot(app, options);
    setOpened(slot);
    return slot.close;
  }, [options.slot, revision === undefined && options.fingerprint]);
  // Before the children render: an edited HUD may read what only the edited state has.
  useMemo(() => untracked(() => opened?.revise(options)), [revision]);
  return opened?.session.value;
}

/**
 * A game that plays itself behind a title. When it ends, or when `key` changes, `options` gives the next. With reduced
 * motion it stands still.
 */
export function useDemo<
  State,
  Command,
  Setup,
  Event,
  Own extends Parts<State, Command, Event>,
  Made extends View<State>,
>(
  options: () => Omit<SessionOptions<State, Command, Setup, Event, Own, Made>, "demo" | "onSave">,
  key?: unknown,
): Session<State, Command, Setup, Own, Made> | undefined {
  const app = useApp();
  const [session, setSession] = useState<Session<State, Command, Setup, Own, Made>>();
  const [round, setRound] = useState(0);
  const still = app.settings.reducedMotion.value;
  useLayoutEffect(() => {
    const { connect, ...given } = options();
    const onEnd = (): void => setRound(round + 1);
    const made = createSession(app, {
      ...given,
      demo: true,
      connect: (each) => Object.assign(connect(each), { onEnd }),
    });
    if (still) made.pause();
    setSession(made);
    return made.close;
  }, [round, key, still]);
  return session;
}
