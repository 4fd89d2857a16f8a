import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveFolder } from "../../../scripts/testing/servers.js";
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
  expect((await fetch(`${host.url}..%2fplayers.ts`)).status).toBe(404);
  await expect(startBareHost({ port })).rejects.toThrow(`status 1:\nPort ${port} is taken by another program.`);

  const matches = [await startMatch(host.url), await startMatch(host.url)];
  expect(matches[0].trapper.views[0].cells).not.toBe(matches[1].trapper.views[0].cells);
  await host.stop();
  await until(() => matches[0].shepherd.statuses.length > 1);
  expect(matches[0].shepherd.statuses).toEqual(["online", "no-room"]);
});

test("past its limit the host is busy, until a room is deserted", async () => {
  const host = await hostWith({ maxRooms: 2, returnSeconds: 1, publicUrl: "http://127.0.0.1/play" });
  const tries = await Promise.allSettled([1, 2, 3, 4].map(() => sitDown(`${host.url}dungeon/`)));
  expect(tries.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(["busy", "busy"]);
  const { link, room } = tries.find(({ value }) => value).value;
  expect(room.pageUrl).toBe("http://127.0.0.1/play/dungeon/");

  link.close();
  await until(async () => (await failureOf(host.url)) === "seated");
  expect(await failureOf(host.url, { code: link.code, token: link.token })).toBe("no-room");
});

test("a static site has no server", async () => {
  const site = await serveFolder(join(import.meta.dirname, "testing/page"));
  onTestFinished(() => site.close());
  expect(await failureOf(site.url)).toBe("no-server");
});

test("a misspelt number is wrong usage", async () => {
  await expect(startBareHost({ numbers: { flors: 1 } })).rejects.toThrow(/status 2:\n.*numbers has no "flors"/);
});
