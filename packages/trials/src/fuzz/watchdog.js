// A thread of the child, which still runs when a reader never returns. It is JavaScript because a worker does not
// inherit the TypeScript loader.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";

const { current, limits, news } = workerData;
/** An input that waits for ever uses no processor time, so the clock counts too, with room for a busy machine. */
const PATIENCE = 12;
const LOADING_SECONDS = 60;

function now() {
  const { user, system } = process.cpuUsage();
  return { index: Atomics.load(current, 0), cpu: (user + system) / 1e6, wall: performance.now() / 1000 };
}

function stop(kind, index, message) {
  writeSync(news, `${JSON.stringify({ type: "fault", kind, index, message })}\n`);
  process.kill(process.pid, "SIGKILL");
}

let since = now();
setInterval(() => {
  const at = now();
  if (at.index !== since.index) since = at;
  const seconds = at.index < 0 ? LOADING_SECONDS : limits.seconds;
  if (process.memoryUsage.rss() > limits.megabytes * 2 ** 20)
    stop("memory", at.index, `the process passed ${limits.megabytes} MB`);
  else if (at.cpu - since.cpu > seconds || at.wall - since.wall > seconds * PATIENCE)
    stop("hang", at.index, `no answer after ${seconds} s`);
}, 25);
