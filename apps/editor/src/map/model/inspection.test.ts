import { checkMap } from "@gridcade/game-egg-hunter/check";
import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { answer } from "./background/jobs.js";
import { inspect, REACH } from "./index.js";
import { at, fileOf, open, picture, rowsOf, sketch, tile } from "./testing/sketch.js";

const deskWith = (...files) => ({ name: signal("here.ehm"), neighbours: async () => files });

async function findingsOf(document, desk = deskWith()) {
  const inspection = inspect(document, desk);
  await vi.waitUntil(() => !inspection.pending.value, { timeout: 60_000 });
  inspection.dispose();
  return inspection.findings.value;
}

/** A worker that answers when told to. */
function slowWorker() {
  const asked = [];
  const port = { postMessage: (request) => asked.push(structuredClone(request)), terminate: vi.fn() };
  return { asked, port, reply: () => port.onmessage({ data: answer(asked.shift()) }) };
}

afterEach(() => vi.useRealTimers());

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
  const codes = async (desk) => (await findingsOf(document, desk)).diagnostics.map(({ code }) => code);
  expect(await codes(deskWith())).toEqual(["passage-leads-nowhere"]);
  expect(await codes(deskWith({ name: "cave.ehm", bytes: fileOf("..") }))).toEqual([]);
});

test("edits made during a look are looked at once, and its answer is dropped", async () => {
  vi.useFakeTimers();
  const { asked, port, reply } = slowWorker();
  const document = open(fileOf("@..."), () => port);
  const { findings, pending } = inspect(document, deskWith());
  for (const [x, name] of ["duck-0", "incubator"].entries()) {
    await vi.runAllTimersAsync();
    document.paint({ tool: "stroke", brush: tile(name) }, at(x + 1, 0));
  }
  reply();
  await vi.runAllTimersAsync();
  expect([findings.value, pending.value, asked.length]).toEqual([undefined, true, 1]);
  reply();
  await vi.runAllTimersAsync();
  expect([findings.value.diagnostics, pending.value, asked.length]).toEqual([[], false, 0]);
});

test("a worker that fails fails the save, and one that is saving outlives its document", async () => {
  const { port, asked, reply } = slowWorker();
  const document = open(fileOf("@"), () => port);
  const failed = document.toBytes();
  port.onerror({ message: "out of memory" });
  await expect(failed).rejects.toThrow("out of memory");

  asked.length = 0;
  port.terminate.mockClear();
  const saved = document.toBytes();
  document.dispose();
  expect(port.terminate).not.toHaveBeenCalled();
  reply();
  expect(open(await saved).find("player")).toEqual([at(0, 0)]);
  expect(port.terminate).toHaveBeenCalledOnce();
});
