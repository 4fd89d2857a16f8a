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
}

/** The project's function and file that threw. A stack's line numbers are those of compiled code, so they are left out. */
function placeOf(error: unknown): string {
  const frames = String(Object(error).stack).matchAll(/^(?: +at (?:(\S+) \()?|(\S*)@)https?:\/\/[^/]+\/([^?:\s]+)/gm);
  const [, chrome, other, file] = [...frames].find((frame) => !/node_modules\/|^@/.test(frame[3] as string)) ?? [];
  return file ? ` (in ${chrome || other ? `${chrome ?? other}, ` : ""}${file})` : "";
}

export function createWorkbench<Game>(startSearch: StartSearch): Workbench<Game> {
  const fault = signal<string | undefined>(undefined);
  return {
    game: signal(undefined),
    panelOpen: signal(false),
    fault,
    fail(error) {
      // A drawing that throws does so on every frame.
      if (fault.peek() !== undefined) return;
      fault.value = `${error}${placeOf(error)}`;
      // There its stack is shown by the source's own lines.
      console.error(error);
    },
    startSearch,
  };
}
