import type { Remote } from "comlink";
import { pointerReleased } from "../pointer-released.js";
import { JobWorker, type Spawn } from "./job-worker.js";

const PAUSE_MS = 400;

export interface DelayedJob<Jobs, Result> {
  readonly spawn: Spawn;
  run(jobs: Remote<Jobs>): Promise<Result>;
  onResult(result: Result): void;
  onFailure(cause: string): void;
}

/**
 * Runs a job in a worker of its own, after a pause in which the next edit may make it needless, and never during a
 * drag. Returns the function that cancels it.
 */
export function startDelayedJob<Jobs, Result>(job: DelayedJob<Jobs, Result>): () => void {
  const worker = new JobWorker<Jobs>(job.spawn);
  let cancelled = false;
  const timer = setTimeout(async () => {
    await pointerReleased();
    if (cancelled) return;
    worker.runOnce(job.run).then(
      (result) => cancelled || job.onResult(result),
      (error: Error) => cancelled || job.onFailure(error.message),
    );
  }, PAUSE_MS);
  return () => {
    cancelled = true;
    clearTimeout(timer);
    worker.stop();
  };
}
