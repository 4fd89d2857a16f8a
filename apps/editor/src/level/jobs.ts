import type { Answer, Job } from "./worker.js";

/**
 * Gives a job to a worker of its own, after a pause in which the next edit may make it needless. Returns the function
 * that cancels it, at whatever point it has reached.
 */
export function startJob(
  job: Job,
  pauseMs: number,
  onAnswer: (answer: Answer) => void,
  onFailure: (cause: string) => void,
): () => void {
  let worker: Worker | undefined;
  const timer = setTimeout(() => {
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (!data.progress) cancel();
      onAnswer(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      cancel();
      onFailure(event.message ?? "");
    };
    worker.postMessage(job);
  }, pauseMs);
  const cancel = (): void => {
    clearTimeout(timer);
    if (worker) worker.onmessage = null;
    worker?.terminate();
  };
  return cancel;
}
