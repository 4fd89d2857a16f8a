import { afterEach, expect, test, vi } from "vitest";
import { JobWorker } from "./job-worker.js";
import { localWorker } from "./testing/local-worker.js";

function workerOnJobs() {
  const spawned = [];
  const jobs = { double: (number) => 2 * number, endless: () => new Promise(() => {}), faulty: () => JSON.parse("{") };
  const worker = new JobWorker(() => spawned[spawned.push(localWorker(jobs)) - 1]);
  return { worker, spawned, double: (number) => worker.run((remote) => remote.double(number)) };
}

afterEach(() => vi.useRealTimers());

test("a job that throws rejects, and the worker goes on", async () => {
  const { worker, spawned, double } = workerOnJobs();
  await expect(worker.run((jobs) => jobs.faulty())).rejects.toThrow("JSON");
  expect([await double(2), spawned.length]).toEqual([4, 1]);
});

test.each([
  ["is stopped", (worker) => worker.stop(), "stopped"],
  ["fails", (_, port) => port.dispatchEvent(Object.assign(new Event("error"), { message: "no memory" })), "no memory"],
])("a worker that %s rejects its jobs, and the next job starts another", async (_, end, message) => {
  const { worker, spawned, double } = workerOnJobs();
  const endless = worker.run((jobs) => jobs.endless());
  end(worker, spawned[0]);
  await expect(endless).rejects.toThrow(message);
  expect([await double(2), spawned.length]).toEqual([4, 2]);
});

test("a worker whose script never comes is given up", async () => {
  vi.useFakeTimers();
  const worker = new JobWorker(() => Object.assign(new EventTarget(), { postMessage() {}, terminate() {} }));
  const job = expect(worker.run((jobs) => jobs.double(2))).rejects.toThrow("the worker failed: no answer");
  await vi.runAllTimersAsync();
  await job;
});

test("a worker that is closed answers first, and then ends", async () => {
  const { worker, spawned, double } = workerOnJobs();
  const answer = double(2);
  const terminate = vi.spyOn(spawned[0], "terminate");
  worker.close();
  expect(await answer).toBe(4);
  await vi.waitUntil(() => terminate.mock.calls.length);
});
