import { printable } from "@gridcade/diagnostics";
import { createReplayLoop, MAX_REPLAY_BYTES, parseReplay, type Replay, type View } from "@gridcade/render-loop";
import { batch, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { App } from "../app/app.js";
import { HiddenContext, useApp } from "../app/context.js";
import { type FileProblems, refusal, unreadable } from "../app/problems.js";
import type { Download } from "../loading/download.js";
import { WhenLoaded } from "../loading/when-loaded.js";
import { devHooks } from "../session/dev-hooks.js";
import { readPicked } from "../ui/files.js";
import { type ReplayOptions, ReplayViewer } from "./replay-viewer.js";

export interface Replays<Command, Setup> {
  /** From its start, or from `tick`. */
  watch(name: string, replay: Replay<Command, Setup>, tick?: number): void;
  /** Watches a replay file; or shows what is wrong with it. */
  open(file: File): Promise<void>;
  /** Goes back to the screen, as when something there cannot wait. */
  close(): void;
  /** Put the app's screens in it. They wait, hidden, while a replay is watched, and are as they were when it is closed. */
  Over(props: {
    children: ComponentChildren;
    /** What the viewer waits for, such as art that the title does without. */
    needs?: readonly Download[];
  }): JSX.Element;
}

/** For as long as it is rendered, Back takes it away. */
function Covering({ onBack, children }: { onBack: () => void; children: ComponentChildren }): JSX.Element {
  const { cover } = useApp();
  useLayoutEffect(() => cover(onBack), []);
  return <>{children}</>;
}

/** Gives a game the replay viewer. */
export function defineReplays<State, Command, Setup, Event, Made extends View<State>>(
  app: Pick<App, "replaying" | "problems" | "route">,
  options: ReplayOptions<State, Command, Setup, Event, Made>,
): Replays<Command, Setup> {
  const watched = signal<{ name: string; replay: Replay<Command, Setup>; tick?: number } | undefined>(undefined);

  function show(next: typeof watched.value): void {
    batch(() => {
      watched.value = next;
      app.replaying.value = next !== undefined;
    });
  }

  async function read(file: File): Promise<FileProblems | undefined> {
    const { replay, diagnostics } = parseReplay(await readPicked(file, MAX_REPLAY_BYTES), options.game);
    if (!replay) return { name: file.name, diagnostics };
    // No schema checks a stored state, so a stranger's could hang the page.
    if (replay.start && !devHooks)
      return refusal(
        file.name,
        "replay-other-start",
        "this replay is of an edited game, and opens only in development",
      );
    try {
      // It is never started: this finds a setup or a stored state that the game cannot take.
      createReplayLoop({ game: options.game, replay });
    } catch (error) {
      return refusal(file.name, "replay-damaged", `the replay is damaged: ${(error as Error).message}`);
    }
    show({ name: printable(file.name).replace(/(?:\.replay)?\.json$/i, ""), replay });
    return undefined;
  }

  const close = (): void => show(undefined);
  app.route.subscribe(close);
  return {
    watch: (name, replay, tick) => show({ name, replay, tick }),
    close,
    async open(file) {
      const fault = await read(file).catch((error) => unreadable(file.name, error));
      app.problems.value = fault ? [fault] : [];
    },
    Over({ children, needs = [] }) {
      const shown = watched.value;
      return (
        <>
          <div class="screen" hidden={shown !== undefined}>
            <HiddenContext.Provider value={shown !== undefined}>{children}</HiddenContext.Provider>
          </div>
          {shown && (
            <Covering key={shown} onBack={close}>
              <WhenLoaded needs={needs}>
                <ReplayViewer options={options} {...shown} onClose={close} />
              </WhenLoaded>
            </Covering>
          )}
        </>
      );
    },
  };
}
