import { language, notify } from "@gridcade/app-shell";
import { type Problem, placeProblems } from "@gridcade/game-tower-defense/check";
import { computed, effect, signal } from "@preact/signals";
import { startJob } from "./jobs.js";
import type { LevelDocument } from "./model/level-document.js";
import { problemsOf } from "./model/problems.js";
import { levelWords, words } from "./words/index.js";
import type { Answer, Verdict } from "./worker.js";

export type Playtest =
  /** The text has errors; or it is huge, and the bot waits to be asked. */
  | { readonly phase: "faulty" | "idle" }
  | { readonly phase: "running"; readonly progress?: Answer["progress"] }
  | { readonly phase: "failed"; readonly cause: string }
  | { readonly phase: "done" };

const PAUSE_MS = 400;

/** What the check and the bot make of a document, kept up to date as it changes. */
export class Findings {
  readonly tracks = signal<readonly string[] | undefined>(undefined);
  /** Of the present text; none while a worker is checking it. */
  readonly problems = computed<readonly Problem[] | undefined>(() => {
    const { text, huge, faults } = this.document.reading.value;
    if (faults) return placeProblems(text, faults, levelWords());
    if (!huge) return problemsOf(text, this.tracks.value, levelWords());
    return this.checked.value?.text === text ? this.checked.value.problems : undefined;
  });
  readonly playtest = signal<Playtest>({ phase: "idle" });
  /** The latest there has been. It is of the present level only when the playtest is done. */
  readonly verdict = signal<Verdict | undefined>(undefined);

  private readonly checked = signal<{ text: string; problems?: Problem[] } | undefined>(undefined);
  private cancelPlaytest?: () => void;

  constructor(private readonly document: LevelDocument) {}

  /** Returns the function that stops it, and ends its workers. */
  follow(): () => void {
    const { reading } = this.document;
    // A comment or a space changes nothing for the bot.
    const meaning = computed(() => (reading.value.huge ? reading.value : JSON.stringify(reading.value.level)));
    const stops = [
      effect(() => {
        const { text, huge } = reading.value;
        if (!huge) return;
        return startJob(
          { type: "check", text, tracks: this.tracks.value, french: language.value === "fr" },
          PAUSE_MS,
          ({ problems }) => (this.checked.value = { text, problems }),
          (cause) => notify(words().checkFailed(cause)),
        );
      }),
      effect(() => {
        if (typeof meaning.value === "string") this.startPlaytest();
        else this.playtest.value = { phase: meaning.value ? "idle" : "faulty" };
        return () => this.cancelPlaytest?.();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  startPlaytest(): void {
    this.cancelPlaytest?.();
    this.playtest.value = { phase: "running" };
    this.cancelPlaytest = startJob(
      { type: "playtest", text: this.document.reading.peek().text },
      PAUSE_MS,
      ({ progress, verdict }) => {
        if (verdict) this.verdict.value = verdict;
        this.playtest.value = verdict ? { phase: "done" } : { phase: "running", progress };
      },
      (cause) => (this.playtest.value = { phase: "failed", cause }),
    );
  }

  stopPlaytest(): void {
    this.cancelPlaytest?.();
    this.playtest.value = { phase: "idle" };
  }
}
