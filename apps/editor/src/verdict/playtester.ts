import type { Progress } from "@gridcade/playtest";
import { batch, computed, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import { startDelayedJob } from "../workers/delayed-job.js";
import type { Spawn } from "../workers/job-worker.js";
import type { Report, Tell } from "./run-playtest.js";

export type Status<Details> =
  /** It was stopped; or the document has errors, or is so large that the bot waits to be asked. */
  | { readonly phase: "idle" }
  | { readonly phase: "running"; readonly progress?: Progress<Details> }
  | { readonly phase: "failed"; readonly cause: string }
  | { readonly phase: "done" };

/** Runs the bot on one document, in a worker. */
export class Playtester<Jobs, Details, Found extends Report<Details> = Report<Details>> {
  readonly status = signal<Status<Details>>({ phase: "idle" });
  /** The latest there has been, which an edit may have made stale. */
  readonly latest = signal<Found | undefined>(undefined);
  /** Of the document as it stands. */
  readonly current = computed(() => (this.status.value.phase === "done" ? this.latest.value : undefined));

  private cancel?: () => void;

  constructor(
    private readonly spawn: Spawn,
    /** Asks the worker to play the document as it stands. */
    private readonly ask: (jobs: Remote<Jobs>, tell: Tell<Details>) => Promise<Found>,
  ) {}

  start(): void {
    this.cancel?.();
    let running: Status<Details> = { phase: "running" };
    this.status.value = running;
    const tell: Tell<Details> = (progress) => {
      // Progress has a port of its own, so it may come after the verdict.
      if (this.status.peek() !== running) return;
      running = { phase: "running", progress };
      this.status.value = running;
    };
    this.cancel = startDelayedJob<Jobs, Found>({
      spawn: this.spawn,
      run: (jobs) => this.ask(jobs, proxy(tell)),
      onResult: (found) =>
        batch(() => {
          this.latest.value = found;
          this.status.value = { phase: "done" };
        }),
      onFailure: (cause) => (this.status.value = { phase: "failed", cause }),
    });
  }

  /** Ends the worker, and leaves any verdict stale. */
  stop(): void {
    this.cancel?.();
    this.status.value = { phase: "idle" };
  }
}
