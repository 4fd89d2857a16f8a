import { exposeJobs } from "../expose-jobs.js";

/** Stands in for a worker where there are none: the same messages, answered on this thread. */
export function localWorker(jobs: object): Worker {
  const { port1, port2 } = new MessageChannel();
  exposeJobs(jobs, port2);
  return Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker;
}
