import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { openHost } from "../../server/host.js";
import { Table } from "../../server/table.js";
import { failureOf, sitDown, startMatch, until } from "./testing/players.js";

// In this process, so that a fault can be planted. One that got out would fail the run.
let host: Awaited<ReturnType<typeof openHost>>;
beforeAll(async () => {
  host = await openHost({ page: join(import.meta.dirname, "testing/page"), port: 0 });
});
afterAll(() => host.close());
afterEach(() => void vi.restoreAllMocks());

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
  ["hear", ({ trapper }) => trapper.link.rematch("same")],
  ["drop", ({ trapper }) => trapper.link.close()],
  ["sit", ({ trapper, code }) => failureOf(host.localUrl, { code, token: trapper.link.token })],
])("a fault in %s ends that match alone, and its players are told", async (method, provoke) => {
  const [doomed, other] = [await startMatch(host.localUrl), await startMatch(host.localUrl)];
  const printed = plantFault(doomed.code, method);
  await provoke(doomed);
  await until(() => doomed.shepherd.statuses.length > 1);
  expect(doomed.shepherd.statuses).toEqual(["online", "failed"]);
  expect(printed.mock.calls[0].join(" ")).toMatch(new RegExp(`Room ${doomed.code} failed.*the roof fell in`));
  await other.shepherd.seesTicks();
  expect(await failureOf(host.localUrl, { code: doomed.code })).toBe("no-room");
});

test("a fault in the timer of a lobby ends that room alone", async () => {
  const [doomed, other] = [await sitDown(host.localUrl, { create: true }), await startMatch(host.localUrl)];
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { stringify } = JSON;
  vi.spyOn(JSON, "stringify").mockImplementation((value, ...rest) => {
    if (value?.type === "beat") throw new Error("the clock stopped");
    return stringify(value, ...rest);
  });
  await until(() => doomed.statuses.length > 1);
  expect(doomed.statuses).toEqual(["online", "failed"]);
  await other.shepherd.seesTicks();
});
