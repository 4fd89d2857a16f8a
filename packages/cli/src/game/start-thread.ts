import { Worker } from "node:worker_threads";
import type { Progress } from "@gridcade/playtest";
import { exited, GameFailure, outOfMemory, stuck } from "./failure.js";
import { createHeartbeat, pulseOf } from "./heartbeat.js";
import type { GameFacts, Message, Request, ThreadData } from "./messages.js";
import type { Jobs } from "./thread/jobs.js";
import { watch } from "./watchdog.js";

const FROM_SOURCE = import.meta.url.endsWith(".ts");
const ENTRY = new URL(FROM_SOURCE ? "thread/from-source.js" : "game-thread.js", import.meta.url);
/** A search keeps under half of it. V8 lets garbage pile up in step with this limit, so a higher one wastes memory. */
const HEAP_MIB = 768;

/** @throws GameFailure if the game's code throws, never returns, runs out of memory or ends its thread. */
export type Ask = <Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  onProgress?: (progress: Progress) => void,
) => Promise<ReturnType<Jobs[Job]>>;

export interface GameThread {
  readonly loaded: Promise<GameFacts>;
  readonly ask: Ask;
  /** Any question that is open fails with `cause`. */
  stop(cause?: unknown): Promise<void>;
}

interface Waiting {
  resolve(value: never): void;
  reject(error: unknown): void;
  onProgress?(progress: Progress): void;
}

/** Loads a game's module in a thread of its own, under a watchdog. */
export function startThread(data: Omit<ThreadData, "heartbeat">, onPrinted?: (text: string) => void): GameThread {
  const heartbeat = createHeartbeat();
  const worker = new Worker(ENTRY, {
    workerData: { ...data, heartbeat } satisfies ThreadData,
    execArgv: FROM_SOURCE ? ["--conditions=@gridcade/source"] : undefined,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
    stdout: true,
    stderr: true,
  });
  const waiting: Waiting[] = [];
  let ended: Promise<unknown> | undefined;

  /** Those who wait are told once the thread's memory is free again. */
  async function end(cause?: unknown): Promise<void> {
    unwatch();
    ended ??= worker.terminate().then(() => cause);
    const first = await ended;
    for (const { reject } of waiting.splice(0)) reject(first);
  }

  function answer<Value>(onProgress?: Waiting["onProgress"]): Promise<Value> {
    return new Promise((resolve, reject) => {
      waiting.push({ resolve, reject, onProgress });
      if (ended) void end();
    });
  }

  const unwatch = watch(
    heartbeat,
    () => waiting.length > 0,
    (cause) => void end((cause === "stuck" ? stuck : outOfMemory)(pulseOf(heartbeat))),
  );
  worker.on("message", (message: Message) => {
    if (message.kind === "printed") onPrinted?.(message.text);
    else if (message.kind === "progress") waiting[0]?.onProgress?.(message.progress);
    else if (message.kind === "result") waiting.shift()?.resolve(message.value as never);
    else void end(new GameFailure(message.problem, message.place));
  });
  worker.on("error", (error: NodeJS.ErrnoException) => {
    void end(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? outOfMemory(pulseOf(heartbeat)) : error);
  });
  worker.on("exit", (exitCode) => void end(exited(pulseOf(heartbeat), exitCode)));

  const loaded = answer<GameFacts>();
  return {
    loaded,
    async ask(job, input, onProgress) {
      await loaded;
      worker.postMessage({ job, input } satisfies Request);
      return answer(onProgress);
    },
    stop: end,
  };
}
