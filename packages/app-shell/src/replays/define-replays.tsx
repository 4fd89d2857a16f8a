import { printable } from "@gridcade/diagnostics";
import { createRun, MAX_REPLAY_BYTES, parseReplay, type Replay } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { go, leave, route } from "../route.js";
import { readPicked } from "../ui/files.js";
import { type FileProblems, unreadable } from "../ui/problems-dialog.js";
import { type ReplayStage, ReplayViewer } from "./replay-viewer.js";

export interface Replays<Command, Setup> {
  watch(name: string, replay: Replay<Command, Setup>): void;
  /** Watches a replay file; or says what is wrong with it. */
  open(file: File): Promise<FileProblems | undefined>;
  /** The viewer, while a replay is being watched. It stands in for the app's own screen. */
  screen(): JSX.Element | undefined;
}

/** Gives a game the replay viewer. */
export function defineReplays<State, Command, Setup, Event>(
  stage: ReplayStage<State, Command, Setup, Event>,
  /** Where closing the viewer leads. */
  onClose: () => void = leave,
): Replays<Command, Setup> {
  const watched = signal<{ key: number; name: string; replay: Replay<Command, Setup> } | undefined>(undefined);

  function watch(name: string, replay: Replay<Command, Setup>): void {
    watched.value = { key: (watched.value?.key ?? 0) + 1, name, replay };
    go("replay");
  }

  return {
    watch,
    async open(file) {
      const bytes = await readPicked(file, MAX_REPLAY_BYTES).catch((error: Error) => error);
      if (bytes instanceof Error) return unreadable(file.name, bytes);
      const { replay, diagnostics } = parseReplay(bytes, stage.game);
      if (!replay) return { name: file.name, diagnostics };
      try {
        createRun(stage.game, { setup: replay.setup, seed: replay.seed });
      } catch (error) {
        const message = `the replay is damaged: ${(error as Error).message}`;
        return { name: file.name, diagnostics: [{ severity: "error", code: "replay-damaged", message }] };
      }
      watch(printable(file.name).replace(/(?:\.replay)?\.json$/i, ""), replay);
      return undefined;
    },
    screen() {
      if (route.value[0] !== "replay" || !watched.value) return undefined;
      const { key, name, replay } = watched.value;
      return <ReplayViewer key={key} stage={stage} name={name} replay={replay} onClose={onClose} />;
    },
  };
}
