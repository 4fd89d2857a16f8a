// Runs one job in a process of its own, which the watchdog may end at any moment.
import { once } from "node:events";
import { openSync, writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { type Job, LOADING, NEWS, type News } from "./job.js";
import { saveInput } from "./save-input.js";
import { inputAt, type Target } from "./target.js";

const PROGRESS_EVERY_MS = 500;

const job: Job = JSON.parse(process.argv[2] ?? "");
const current = new Int32Array(new SharedArrayBuffer(4)).fill(LOADING);
const marker = openSync(job.marker, "r+");
const tell = (news: News): number => writeSync(NEWS, `${JSON.stringify(news)}\n`);
const peakMegabytes = (): number => process.resourceUsage().maxRSS / 1024;

function mark(index: number): void {
  Atomics.store(current, 0, index);
  writeSync(marker, current, 0, 4, 0);
}

async function tryInputs(target: Target): Promise<void> {
  const to = job.to ?? target.runs;
  let outcomes: Record<string, number> = {};
  let toldAt = performance.now();
  tell({ type: "started", to });
  for (let index = job.from; index < to; index++) {
    mark(index);
    try {
      const outcome = await target.check(await inputAt(target, job.seed, index));
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    } catch (error) {
      tell({ type: "fault", kind: "throw", index, message: String((error as Error)?.stack ?? error).slice(0, 4000) });
    }
    // The peak shows what came and went between two looks of the watchdog.
    const megabytes = peakMegabytes();
    const swollen = megabytes > job.limits.megabytes;
    if (swollen || index === to - 1 || performance.now() - toldAt > PROGRESS_EVERY_MS) {
      const { user, system } = process.cpuUsage();
      tell({ type: "progress", next: index + 1, outcomes, megabytes, seconds: (user + system) / 1e6 });
      outcomes = {};
      toldAt = performance.now();
    }
    if (swollen) {
      tell({ type: "fault", kind: "memory", index, message: `the process passed ${job.limits.megabytes} MB` });
      return;
    }
  }
}

const workerData = { current, limits: job.limits, news: NEWS };
await once(new Worker(new URL("watchdog.js", import.meta.url), { workerData, execArgv: [] }), "online");
const { target } = (await import(job.module)) as { target?: Target };
if (!target) throw new Error(`${job.module} exports no "target"`);
if (job.saveAs) {
  mark(job.from);
  tell({ type: "saved", path: saveInput(job.saveAs, await inputAt(target, job.seed, job.from)) });
} else await tryInputs(target);
process.exit(0);
