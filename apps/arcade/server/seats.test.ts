import { SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { afterAll, beforeAll, expect, test } from "vitest";
import { failureOf, holdersIn, sitDown, startBareHost, startMatch, startProxy, until } from "./testing/players.js";

let host: Awaited<ReturnType<typeof startBareHost>>;
beforeAll(async () => {
  host = await startBareHost();
});
afterAll(() => host.stop());

test("the creator is the shepherd, the match starts with a second player, and a third finds the room full", async () => {
  const shepherd = await sitDown(`${host.url}index.html?a#/host`);
  const { code } = shepherd.link;
  expect(code).toMatch(/^[A-Z]{5}$/);
  const seats = [{ holder: "here" }, { holder: "none" }];
  expect(shepherd.rooms).toEqual([{ code, seat: SHEPHERD, match: 1, phase: "lobby", seats, spectators: 0 }]);
  expect(shepherd.views).toEqual([]);

  const trapper = await sitDown(host.url, { code: ` ${code.slice(0, 2).toLowerCase()} ${code.slice(2)} ` });
  await trapper.seesTicks();
  expect(trapper.link.code).toBe(code);
  expect(trapper.rooms).toMatchObject([{ code, seat: TRAPPER, match: 1, phase: "playing" }]);
  expect(trapper.views.slice(0, 3).map(({ seat, tick }) => [seat, tick])).toEqual([0, 1, 2].map((n) => [TRAPPER, n]));
  expect(await failureOf(host.url, { code })).toBe("full");
  await shepherd.seesTicks();
});

test("of several who join at once, one is seated", async () => {
  const { code } = (await sitDown(host.url)).link;
  const answers = await Promise.all([1, 2, 3, 4].map(() => failureOf(host.url, { code })));
  expect(answers.sort()).toEqual(["full", "full", "full", "seated"]);
});

test("a wrong token gets no seat, even one that is empty, and an unknown code no room", async () => {
  const { shepherd, trapper, code } = await startMatch(host.url);
  const elsewhere = await sitDown(host.url);
  trapper.link.close();
  await until(() => shepherd.room.phase === "waiting");
  for (const token of ["", "é".repeat(32), elsewhere.link.token, trapper.link.token.slice(1)])
    expect(await failureOf(host.url, { code, token })).toBe("wrong-token");
  expect(await failureOf(host.url, { code })).toBe("full");
  for (const unknown of ["BBBBB", "?"]) expect(await failureOf(host.url, { code: unknown })).toBe("no-room");
  expect(shepherd.other.holder).toBe("away");
});

test("the match waits for a dropped player, who returns to the tick that they left", async () => {
  const { shepherd, trapper, code } = await startMatch(host.url);
  await shepherd.seesTicks();
  shepherd.link.close();
  await until(() => trapper.other.returnSeconds < 60);
  expect(trapper.rooms[1]).toMatchObject({ phase: "waiting", seats: [{ holder: "away", returnSeconds: 60 }, {}] });
  const { tick } = trapper.view;

  const back = await sitDown(host.url, { code, token: shepherd.link.token });
  await back.seesTicks();
  expect(back.room).toMatchObject({ seat: SHEPHERD, match: 1, phase: "playing" });
  expect(back.views[0].tick).toBe(tick);
  expect(back.view.creatures.map(({ name }) => name)).toEqual(shepherd.view.creatures.map(({ name }) => name));
});

test("a token takes the seat from a connection that is still open, with no pause", async () => {
  const { shepherd, trapper, code } = await startMatch(host.url);
  const back = await sitDown(host.url, { code, token: trapper.link.token });
  await until(() => trapper.statuses.includes("replaced"));
  await back.seesTicks();
  expect([trapper.statuses, back.statuses]).toEqual([["online", "replaced"], ["online"]]);
  expect(shepherd.rooms.map(({ phase }) => phase)).toEqual(["lobby", "playing"]);
});

test("a link that is cut comes back by itself", async () => {
  const network = await startProxy(host.url);
  const { shepherd, trapper } = await startMatch(host.url, network.url);
  network.cut();
  await until(() => shepherd.room.phase === "waiting" && trapper.statuses.includes("reconnecting"));
  network.mend();
  await trapper.seesTicks();
  expect(trapper.statuses).toEqual(["online", "reconnecting", "online"]);
  expect(trapper.view.cells).toHaveLength(trapper.view.width * trapper.view.height);
});

test("a link notices silence and comes back, but never takes the seat from a newer page", async () => {
  const network = await startProxy(host.url);
  const { shepherd, trapper, code } = await startMatch(network.url);
  network.silence();
  const newer = await sitDown(host.url, { code, token: trapper.link.token });
  await until(() => shepherd.statuses.length === 3 && trapper.statuses.length === 3);
  expect(shepherd.statuses).toEqual(["online", "reconnecting", "online"]);
  expect(trapper.statuses).toEqual(["online", "reconnecting", "replaced"]);
  await shepherd.seesTicks();
  expect(newer.statuses).toEqual(["online"]);
});

test("a bot takes at once the seat of a player who leaves, gives it back to them alone, and the room goes with the last", async () => {
  const { shepherd, trapper, code } = await startMatch(host.url);
  trapper.link.leave();
  await until(() => shepherd.other.holder === "bot");
  await shepherd.seesTicks();
  expect(shepherd.rooms.map(({ phase }) => phase)).not.toContain("waiting");
  expect(await failureOf(host.url, { code })).toBe("full");
  const back = await sitDown(host.url, { code, token: trapper.link.token });
  await back.seesTicks();
  expect([back.view.seat, holdersIn(back.room)]).toEqual([TRAPPER, "here,here"]);
  back.link.leave();
  shepherd.link.leave();
  await until(async () => (await failureOf(host.url, { code })) === "no-room");
});

test("a spectator takes no seat, gives no command, and is not waited for", async () => {
  const { shepherd, code } = await startMatch(host.url);
  const watcher = await sitDown(host.url, { code, watch: true });
  await watcher.seesTicks();
  expect([watcher.link.seat, shepherd.room.spectators]).toEqual([-1, 1]);
  expect(await failureOf(host.url, { code, token: watcher.link.token })).toBe("wrong-token");
  watcher.link.send({ type: "order", creatures: [1], x: 1, y: 1 });
  await until(() => watcher.refusals.includes("wrong-seat"));
  watcher.link.close();
  await until(() => shepherd.room.spectators === 0);
  expect(shepherd.rooms.map(({ phase }) => phase)).not.toContain("waiting");
});
