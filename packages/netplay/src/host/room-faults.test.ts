import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { joinMatch } from "../index.js";
import { piles } from "../testing/piles.js";
import { type Host, startHost } from "./index.js";
import { Table } from "./table.js";

const game = piles();
const until = (holds) => vi.waitUntil(holds, { timeout: 100_000, interval: 10 });
const join = (options) => joinMatch({ game, url: host.url, ...options });

// In this process, so that a fault can be planted. One that got out would fail the run.
let host: Host;
beforeAll(async () => {
  host = await startHost({ game, port: 0 });
});
afterAll(() => host.close());
afterEach(() => void vi.restoreAllMocks());

async function startMatch() {
  const first = await join();
  return { first, second: await join({ code: first.code }), code: first.code };
}

/** Makes a method of one room's table throw. Gives what the host then prints. */
function plantFault(code, method) {
  const sound = Table.prototype[method];
  vi.spyOn(Table.prototype, method).mockImplementation(function (...values) {
    if (this.code === code) throw new Error("the roof fell in");
    return sound.apply(this, values);
  });
  return vi.spyOn(console, "error").mockImplementation(() => {});
}

test.each([
  ["tick", () => {}],
  ["hear", ({ second }) => second.rematch()],
  ["drop", ({ second }) => second.close()],
  ["sit", ({ second, code }) => join({ code, token: second.token }).catch(() => {})],
])("a fault in %s ends that match alone, and its players are told", async (method, provoke) => {
  const [doomed, other] = [await startMatch(), await startMatch()];
  const printed = plantFault(doomed.code, method);
  await provoke(doomed);
  await expect(doomed.first.finished).rejects.toMatchObject({ reason: "failed" });
  expect(printed.mock.calls[0].join(" ")).toMatch(new RegExp(`Room ${doomed.code} failed.*the roof fell in`));
  const { tick } = other.first;
  await until(() => other.first.tick > tick + 2);
  await expect(join({ code: doomed.code })).rejects.toMatchObject({ reason: "no-room" });
});
