import { type Problem, placeProblems } from "@gridcade/game-tower-defense/check";
import { computed, effect, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import { app } from "../app.js";
import type { EditorHost } from "../format.js";
import { JobWorker } from "../workers/job-worker.js";
import type { LevelDocument } from "./model/level-document.js";
import { problemsOf } from "./model/problems.js";
import { levelWords, words } from "./words/index.js";
import type { Jobs, Progress, Verdict } from "./worker.js";
// Inline, so that a level is checked and played with no network.
import LevelWorker from "./worker.ts?worker&inline";

export type Playtest =
  /** The text has errors; or it is huge, and the bot waits to be asked. */
  | { readonly phase: "faulty" | "idle" }
  | { readonly phase: "running"; readonly progress?: Progress }
  | { readonly phase: "failed"; readonly cause: string }
  | { readonly phase: "done" };

const PAUSE_MS = 400;

/** Runs a job after a pause in which the next edit may make it needless. Returns the function that cancels it. */
function startJob<Result>(
  job: (jobs: Remote<Jobs>) => Promise<Result>,
  onResult: (result: Result) => void,
  onFailure: (cause: string) => void,
): () => void {
  const worker = new JobWorker<Jobs>(() => new LevelWorker());
  let cancelled = false;
  const timer = setTimeout(
    () => worker.runOnce(job).then(onResult, (error: Error) => cancelled || onFailure(error.message)),
    PAUSE_MS,
  );
  return () => {
    cancelled = true;
    clearTimeout(timer);
    worker.stop();
  };
}

/** What the check and the bot make of a document, kept up to date as it changes. */
export class Findings {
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

  constructor(
    private readonly document: LevelDocument,
    /** With no list, the music goes unchecked. */
    readonly tracks: EditorHost["tracks"],
  ) {}

  /** Returns the function that stops it, and ends its workers. */
  follow(): () => void {
    const { reading } = this.document;
    // A comment or a space changes nothing for the bot.
    const meaning = computed(() => (reading.value.huge ? reading.value : JSON.stringify(reading.value.level)));
    const stops = [
      effect(() => {
        const { text, huge } = reading.value;
        if (!huge) return;
        const [tracks, french] = [this.tracks.value, app.languages.current.value === "fr"];
        return startJob(
          (jobs) => jobs.check(text, tracks, french),
          (problems) => (this.checked.value = { text, problems }),
          (cause) => app.notify(words().checkFailed(cause)),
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
    let running: Playtest = { phase: "running" };
    this.playtest.value = running;
    const { text } = this.document.reading.peek();
    const tell = (progress?: Progress): void => {
      // Progress has a port of its own, so it may come after the verdict.
      if (this.playtest.peek() !== running) return;
      running = { phase: "running", progress };
      this.playtest.value = running;
    };
    this.cancelPlaytest = startJob(
      (jobs) => jobs.playtest(text, proxy(tell)),
      (verdict) => {
        this.verdict.value = verdict;
        this.playtest.value = { phase: "done" };
      },
      (cause) => (this.playtest.value = { phase: "failed", cause }),
    );
  }

  stopPlaytest(): void {
    this.cancelPlaytest?.();
    this.playtest.value = { phase: "idle" };
  }
}
