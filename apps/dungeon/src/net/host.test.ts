import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveFolder } from "../../../../scripts/testing/servers.js";
import { lanAddresses } from "../../server/lan-addresses.js";
import { readOptions } from "../../server/options.js";
import { failureOf, sitDown, startBareHost, startMatch, until } from "./testing/players.js";

async function hostWith(flags) {
  const host = await startBareHost(flags);
  onTestFinished(() => host.stop());
  return host;
}

test("the host serves the page on loopback, names a port that is taken, and tells its players when it stops", async () => {
  const host = await hostWith({});
  const { hostname, port } = new URL(host.url);
  expect(hostname).toBe("127.0.0.1");
  expect(await (await fetch(host.url)).text()).toContain("A page for the host to serve");
  expect((await fetch(`${host.url}..%2fproxy.ts`)).status).toBe(404);
  await expect(startBareHost({ port })).rejects.toThrow(`status 1:\nPort ${port} is taken by another program.`);

  const matches = [await startMatch(host.url), await startMatch(host.url)];
  expect(matches[0].trapper.views[0].cells).not.toBe(matches[1].trapper.views[0].cells);
  await host.stop();
  await until(() => matches[0].shepherd.statuses.length > 1);
  expect(matches[0].shepherd.statuses).toEqual(["online", "lost"]);
});

test("past its limit the host is busy, until a room is deserted", async () => {
  const host = await hostWith({ maxRooms: 2, returnSeconds: 1, publicUrl: "http://127.0.0.1/play" });
  const tries = await Promise.allSettled([1, 2, 3, 4].map(() => sitDown(host.url, { create: true })));
  expect(tries.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(["busy", "busy"]);
  const { link, room } = tries.find(({ value }) => value).value;
  expect(room.pageUrl).toBe("http://127.0.0.1/play/");

  link.close();
  await until(async () => (await failureOf(host.url, { create: true })) === "seated");
  expect(await failureOf(host.url, { code: link.code, token: link.token })).toBe("no-room");
});

test("a static site has no server", async () => {
  const site = await serveFolder(join(import.meta.dirname, "testing/page"));
  onTestFinished(() => site.close());
  expect(await failureOf(site.url, { create: true })).toBe("no-server");
});

test("a misspelt number is wrong usage", async () => {
  await expect(startBareHost({ numbers: { flors: 1 } })).rejects.toThrow(/status 2:\n.*numbers has no "flors"/);
});

test.each([
  ["--port", 0, 65_535],
  ["--max-rooms", 1, 10_000],
  ["--return-seconds", 1, 3600],
  ["--speed", 1, 100],
])("%s goes from %i to %i", (flag, least, most) => {
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  vi.spyOn(process, "exit").mockImplementation((status) => {
    throw new Error(`status ${status}`);
  });
  onTestFinished(() => void vi.restoreAllMocks());
  const name = flag.slice(2).replace(/-(.)/, (_, letter) => letter.toUpperCase());
  for (const value of [least, most]) expect(readOptions([`${flag}=${value}`])[name]).toBe(value);
  for (const value of [least - 1, most + 1]) expect(() => readOptions([`${flag}=${value}`])).toThrow("status 2");
});

test("the address offered first is that of the home network", () => {
  const at = (address, more = {}) => ({ address, family: "IPv4", internal: false, ...more });
  const interfaces = {
    lo: [at("127.0.0.1", { internal: true })],
    docker0: [at("172.17.0.1")],
    eth0: [at("169.254.3.4"), at("10.0.0.7")],
    wlan0: [at("fe80::1", { family: "IPv6" }), at("192.168.1.20")],
  };
  expect(lanAddresses(interfaces)).toEqual(["192.168.1.20", "10.0.0.7", "172.17.0.1"]);
});
