import type { Request } from "./jobs.js";

/** A worker for each job: a large map takes seconds, and its memory goes with the worker. An aborted job never answers. */
export function inWorker<Result>(request: Request, signal?: AbortSignal): Promise<Result> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  signal?.addEventListener("abort", () => worker.terminate());
  return new Promise<Result>((resolve, reject) => {
    worker.onmessage = ({ data }) => ("error" in data ? reject(new Error(data.error)) : resolve(data.result));
    worker.onerror = ({ message }) => reject(new Error(message || "the converter could not be loaded"));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
