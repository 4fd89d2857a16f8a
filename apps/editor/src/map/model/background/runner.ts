import type { Jobs, Reply, Request } from "./jobs.js";

type Port = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

/** Starts a worker on `worker.ts`. With none, jobs are done on this thread. */
export type Spawn = () => Port | undefined;

const spawnInPage: Spawn = () =>
  typeof Worker === "undefined" ? undefined : new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Does jobs in order, in a worker that is started for the first. */
export class Runner {
  private port?: Port;
  private lastId = 0;
  private closed = false;
  private readonly waiting = new Map<number, (reply: Reply) => void>();

  constructor(private readonly spawn = spawnInPage) {}

  /** The input is copied before this returns. */
  async run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): Promise<ReturnType<Jobs[Job]>> {
    const { result, error } = await this.send({ id: ++this.lastId, job, input });
    if (error !== undefined) throw new Error(error);
    return result as ReturnType<Jobs[Job]>;
  }

  /** The worker ends once it has answered what it was asked: one of those may be a save. */
  close(): void {
    this.closed = true;
    if (this.waiting.size === 0) this.stop();
  }

  private async send(request: Request): Promise<Reply> {
    const port = this.port ?? this.start();
    if (!port) {
      const copy = structuredClone(request);
      return (await import("./jobs.js")).answer(copy);
    }
    port.postMessage(request);
    return new Promise((resolve) => this.waiting.set(request.id, resolve));
  }

  private start(): Port | undefined {
    this.port = this.spawn();
    if (!this.port) return undefined;
    this.port.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
      if (this.closed) this.close();
    };
    // The next job starts another.
    this.port.onerror = ({ message }) => {
      const error = `the map's worker failed: ${message || "it could not be loaded"}`;
      for (const [id, resolve] of this.waiting) resolve({ id, error });
      this.waiting.clear();
      this.stop();
    };
    return this.port;
  }

  private stop(): void {
    this.port?.terminate();
    this.port = undefined;
  }
}
