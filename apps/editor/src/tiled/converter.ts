import { JobWorker } from "../workers/job-worker.js";
import type { jobs } from "./jobs.js";
import TiledWorker from "./worker.ts?worker";

/** One for each conversion: a large map takes seconds, and much memory. */
export const createConverter = (): JobWorker<typeof jobs> => new JobWorker(() => new TiledWorker());
