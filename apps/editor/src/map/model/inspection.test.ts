import { checkMap } from "@gridcade/game-egg-hunter/check";
import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { localWorker } from "../../workers/testing/local-worker.js";
import { jobs } from "./background/jobs.js";
import { inspect, REACH } from "./index.js";
import { at, fileOf, open, picture, rowsOf, sketch, tile } from "./testing/sketch.js";

const PATIENT = { timeout: 60_000 };

const hostWith = (...files) => ({ name: signal("here.ehm"), formerNames: () => [], neighbours: async () => files });

async function findingsOf(document, host = hostWith()) {
  const inspection = inspect(document, host);
  await vi.waitUntil(() => !inspection.pending.value, PATIENT);
  inspection.dispose();
  return inspection.findings.value;
}

/** A worker that answers one kind of job when told to. */
function slowWorker(job) {
  const asked = [];
  const worker = localWorker({
    [job]: (input) => new Promise((resolve) => asked.push(() => resolve(jobs[job](input)))),
  });
  return { asked, worker, reply: async () => (await vi.waitUntil(() => asked.shift(), PATIENT))() };
}

test("the findings are the game's own, with where each can go", async () => {
  const text = `
    ~~~~~~~~
    ~@.#dw.~
    ~..#..~B
    ~~~~~~~~`;
  const findings = await findingsOf(sketch(text));
  expect(findings.diagnostics).toEqual(checkMap({ name: "here.ehm", bytes: fileOf(text) }).diagnostics);
  expect(findings.diagnostics.map(({ cell }) => cell)).toContainEqual([4, 1]);
  const signAt = (cell) => ["foot", "duck", "boat"].find((way) => findings.reach[cell] & REACH[way])?.[0] ?? "#";
  expect(rowsOf(findings, signAt)).toBe(
    picture(`
      bbbbbbbb
      bff#dddb
      bff#ddbb
      bbbbbbbb`),
  );
});

test("a passage is checked against the map that it leads to", async () => {
  const document = sketch("@dN1.1 ......");
  document.setTarget(at(3, 0), { map: "Cave.ehm", x: 0, y: 0 });
  const codes = async (host) => (await findingsOf(document, host)).diagnostics.map(({ code }) => code);
  expect(await codes(hostWith())).toEqual(["passage-leads-nowhere"]);
  expect(await codes(hostWith({ name: "cave.ehm", bytes: fileOf("..") }))).toEqual([]);
});

test("a map is checked again when one that it leads to comes", async () => {
  const document = sketch("@dN1.1 ......");
  document.setTarget(at(3, 0), { map: "cave.ehm", x: 0, y: 0 });
  const files = signal([]);
  const { findings, dispose } = inspect(document, { ...hostWith(), neighbours: async () => files.value }, 0);
  await expect.poll(() => findings.value?.diagnostics.length, PATIENT).toBe(1);
  files.value = [{ name: "cave.ehm", bytes: fileOf("..") }];
  await expect.poll(() => findings.value.diagnostics, PATIENT).toEqual([]);
  dispose();
});

test("edits made during a look are looked at once, and its answer is dropped", async () => {
  const { asked, worker, reply } = slowWorker("inspect");
  const document = open(fileOf("@..."), () => worker);
  const { findings, pending } = inspect(document, hostWith(), 0);
  await vi.waitUntil(() => asked.length, PATIENT);
  for (const [x, name] of ["duck-0", "incubator"].entries())
    document.paint({ tool: "stroke", brush: tile(name) }, at(x + 1, 0));
  await reply();
  await vi.waitUntil(() => asked.length, PATIENT);
  expect([findings.value, pending.value, asked.length]).toEqual([undefined, true, 1]);
  await reply();
  await vi.waitUntil(() => !pending.value, PATIENT);
  expect([findings.value.diagnostics, asked.length]).toEqual([[], 0]);
});

test("a map is written even if its worker never loads", async () => {
  const document = open(fileOf("@"), () => Object.assign(new EventTarget(), { postMessage() {}, terminate() {} }));
  expect(open(await document.toBytes()).find("player")).toEqual([at(0, 0)]);
});
