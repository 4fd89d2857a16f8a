import { type Signal, signal } from "@preact/signals";
import type { StartSearch } from "./bot-worker.js";

/** What the games of one page share. */
export interface Workbench<Game> {
  /** The one that the panel shows. */
  readonly game: Signal<Game | undefined>;
  readonly panelOpen: Signal<boolean>;
  /** The first error since the last edit. No tick runs while there is one. */
  readonly fault: Signal<string | undefined>;
  fail(error: unknown): void;
  readonly startSearch: StartSearch;
  /** Shows a notice, once there is an app to show it. */
  notify?(text: string): void;
}

/** The source's line, for a place in a module as the page was given it. */
export type FindLine = (url: string, line: string, column: string) => Promise<number | undefined>;

const FRAME = /^(?: +at (?:(?:async |new )?(\S+) \()?|(\S*)@)https?:\/\/[^/]+\/([^?:\s]+)\S*?:(\d+):(\d+)\)?$/gm;

export function createWorkbench<Game>(startSearch: StartSearch, findLine?: FindLine): Workbench<Game> {
  const fault = signal<string | undefined>(undefined);
  return {
    game: signal(undefined),
    panelOpen: signal(false),
    fault,
    fail(error) {
      // A drawing that throws does so on every frame.
      if (fault.peek() !== undefined) return;
      const frames = [...String(Object(error).stack).matchAll(FRAME)];
      const own = frames.find((frame) => !/node_modules\/|^@/.test(frame[3] as string));
      const [, chrome, other, file, line = "", column = ""] = own ?? [];
      const name = chrome || other ? `${chrome ?? other}, ` : "";
      const textAt = (place: string): string => (file ? `${error} (in ${name}${file}${place})` : `${error}`);
      fault.value = textAt("");
      // A stack's lines are those of compiled code.
      if (file)
        findLine?.(`/${file}`, line, column).then((found) => {
          if (found && fault.peek() === textAt("")) fault.value = textAt(`:${found}`);
        });
      // There its stack is shown by the source's own lines.
      console.error(error);
    },
    startSearch,
  };
}
