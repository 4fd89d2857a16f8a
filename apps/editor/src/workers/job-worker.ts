import { type Remote, wrap } from "comlink";
import { LOADING_MS, withDeadline } from "../deadline.js";
import { randomId } from "../random-id.js";
import type { LockHolder } from "./expose-jobs.js";

/** Starts a worker whose script calls `exposeJobs`. */
export type Spawn = () => Worker;

/** The editor's way to call a worker. Every job settles: it rejects if the worker does not load, dies or is stopped. */
export class JobWorker<Jobs> {
  private running?: { readonly worker: Worker; readonly jobs: Remote<Jobs>; ready: boolean };
  private readonly waiting = new Map<Promise<unknown>, (cause: Error) => void>();

  constructor(private readonly spawn: Spawn) {}

  /** The worker has loaded, so a job needs nothing from the network. */
  get ready(): boolean {
    return this.running?.ready ?? false;
  }

  /** Starts the worker if it is not running. The job's arguments are copied before this returns. */
  async run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    const answer = job(this.start());
    try {
      return await new Promise((resolve, reject) => {
        this.waiting.set(answer, reject);
        answer.then(resolve, reject);
      });
    } finally {
      this.waiting.delete(answer);
    }
  }

  /** One job, after which the worker ends and its memory goes with it. */
  runOnce<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    return this.run(job).finally(() => this.stop());
  }

  /** Loads the worker ahead of its first job. A failure is met again by that job. */
  prepare(): void {
    this.run(async () => {}).catch(() => {});
  }

  /** Ends the worker at once, in the middle of a job if need be. The next job starts another. */
  stop(cause = new Error("the worker was stopped")): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting.values()) reject(cause);
  }

  /** Ends the worker once it has answered what it was asked. */
  close(): void {
    Promise.allSettled(this.waiting.keys()).then(() => this.stop());
  }

  private start(): Remote<Jobs> {
    if (this.running) return this.running.jobs;
    const worker = this.spawn();
    const running = { worker, jobs: wrap<Jobs & LockHolder>(worker), ready: false };
    this.running = running;
    const fail = (cause: string): void => {
      if (this.running === running) this.stop(new Error(`the worker failed: ${cause}`));
    };
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      fail(event.message || "it could not be loaded");
    });
    worker.addEventListener("messageerror", () => fail("its answer could not be read"));
    const lock = `gridcade/worker/${randomId()}`;
    withDeadline((running.jobs as Remote<LockHolder>).holdLock(lock), LOADING_MS).then(
      (held) => {
        running.ready = true;
        if (held) navigator.locks.request(lock, () => fail("it ended")).catch(() => {});
      },
      (error: Error) => fail(error.message),
    );
    return running.jobs;
  }
}
