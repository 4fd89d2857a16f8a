import { hashState, verifyReplay } from "@gridcade/render-loop";
import { expect, onTestFinished, test, vi } from "vitest";
import { startHost } from "./host/index.js";
import { findHost, findSeat, joinMatch, SPECTATOR } from "./index.js";
import { MAX_HOST_MESSAGE_BYTES } from "./protocol/from-host.js";
import { chase } from "./testing/chase.js";
import { piles } from "./testing/piles.js";

const until = (holds) => vi.waitUntil(holds, { timeout: 100_000, interval: 10 });
const right = { sample: () => [{ seat: 0, action: "right", pressed: false }] };
const seatsIn = (replay) => new Set(replay.commands.flatMap(([, , commands]) => commands.map(({ seat }) => seat)));
const holders = (match) => match.room.seats.map(({ holder }) => holder).join();

async function hosting(game, options = {}) {
  const host = await startHost({ game, port: 0, ...options });
  onTestFinished(host.close);
  return { ...host, join: (more = {}) => joinMatch({ game, url: host.url, ...more }) };
}

test("two inputs play a game with no secrets, each in its own seat, and all get the one replay", async () => {
  const game = chase();
  const { join } = await hosting(game);
  const first = await join({ setup: { ticks: 180 }, input: right });
  const watcher = await join({ code: first.code, watch: true, input: right });
  const second = await join({ code: first.code, input: right, conditions: { delay: 40, loss: 0.02 } });
  expect([first.seat, second.seat, watcher.seat]).toEqual([0, 1, SPECTATOR]);

  const [replay, ...others] = await Promise.all([first, second, watcher].map(({ finished }) => finished));
  expect(others).toEqual([replay, replay]);
  const { ok, state } = verifyReplay(game, replay);
  expect([ok, replay.ticks, seatsIn(replay)]).toEqual([true, 180, new Set([0, 1])]);
  for (const { view } of [first, second, watcher]) expect(hashState(view)).toBe(hashState(state));
  expect(second.quality.ping).toBeGreaterThanOrEqual(70);
});

test("with viewFor, a bot is given its seat's view alone, no event, and nobody may watch", async () => {
  const game = piles();
  const { join } = await hosting(game);
  const [seen, told] = [[], []];
  const bot = {
    seat: 0,
    sample(view) {
      seen.push(view);
      return [{ card: view.cards.length }];
    },
  };
  const first = await join();
  await expect(join({ code: first.code, watch: true })).rejects.toMatchObject({ reason: "no-spectators" });
  const second = await join({ code: first.code, input: bot, onView: (_, events) => told.push(...events) });
  const { ok, state } = verifyReplay(game, await second.finished);
  expect([ok, second.view, first.view]).toEqual([true, state.piles[1], { secret: "secret-0", cards: [] }]);
  expect(new Set(seen.map(({ secret }) => secret))).toEqual(new Set(["secret-1"]));
  expect(told).toEqual([]);
});

test("eight seats fill in order, a ninth is turned away, and a swap moves each on by one", async () => {
  const { join } = await hosting(chase(8), { setup: { ticks: 10 } });
  const players = [await join()];
  const [{ code }] = players;
  while (players.length < 8) players.push(await join({ code }));
  await expect(join({ code })).rejects.toMatchObject({ name: "JoinError", reason: "full" });
  await until(() => players.every(({ room }) => room.phase === "over"));
  for (const player of players) player.rematch("swap");
  await until(() => players.every(({ room }) => room.match === 2));
  expect(players.map(({ seat }) => seat)).toEqual([1, 2, 3, 4, 5, 6, 7, 0]);
});

test("a seat that is left in the lobby is free again, and the first player may fill the rest with bots", async () => {
  const { join } = await hosting(chase(3), { setup: { ticks: 300 }, seed: "bots", speed: 10 });
  const first = await join();
  const refusals = [];
  (await join({ code: first.code })).leave();
  await until(() => holders(first) === "here,none,none");
  const second = await join({ code: first.code, onRefused: (reason) => refusals.push(reason) });
  second.start();
  await until(() => refusals.length > 0);
  expect([refusals, second.seat, first.room.phase]).toEqual([["wrong-seat"], 1, "lobby"]);
  first.start();
  expect(seatsIn(await first.finished)).toEqual(new Set([2]));
  expect(holders(first)).toBe("here,here,bot");
});

test("with no secrets, a newcomer relieves the bot; and a token tells of its seat without taking it", async () => {
  const game = chase();
  const { join, url } = await hosting(game, { setup: { ticks: 1e6 } });
  const first = await join();
  const { code, token, leave, finished } = await join({ code: first.code });
  expect(await findSeat({ game, url, code, token })).toBe("here");
  leave();
  await expect(finished).rejects.toMatchObject({ reason: "left" });
  await until(() => holders(first) === "here,bot");
  expect(await findSeat({ game, url, code, token })).toBe("bot");
  const newcomer = await join({ code, input: right });
  await until(() => first.view.runners[1].x === 20 && newcomer.view?.runners[1].x === 20);
  expect(await findSeat({ game, url, code, token })).toBe("none");
});

test("two hosts in a process keep their own rooms, and one outlives the other", async () => {
  const game = chase();
  const [one, other] = await Promise.all([1, 2].map(() => hosting(game, { setup: { ticks: 30 } })));
  const [doomed, first] = [await one.join(), await other.join()];
  await expect(one.join({ code: first.code })).rejects.toMatchObject({ reason: "no-room" });
  await one.close();
  await expect(doomed.finished).rejects.toMatchObject({ reason: "no-room" });
  expect([await findHost({ game, url: one.url }), await findHost({ game, url: other.url })]).toEqual([false, true]);
  await other.join({ code: first.code });
  expect((await first.finished).ticks).toBe(30);
});

test("a setup, a game or rules that the host does not have are refused by name", async () => {
  const game = chase();
  const { join, url } = await hosting(game);
  await expect(join({ setup: { ticks: 0 } })).rejects.toThrow(/refuses this setup.*setup\.ticks/);
  await expect(join({ setup: { ticks: 1, more: "x".repeat(300_000) } })).rejects.toThrow(/refuses this setup/);
  await expect(join({ game: piles() })).rejects.toMatchObject({ reason: "no-game" });
  expect(await findHost({ game: piles(), url })).toBe(false);
  const { code } = await join({ setup: { ticks: 1 } });
  await expect(join({ code, game: { ...game, rulesVersion: 2 } })).rejects.toMatchObject({ reason: "version" });
});

test("a host with levels opens a room on any of them, on the first by default, and on nothing else", async () => {
  const { join } = await hosting(chase(1), { setups: [{ ticks: 3 }, { ticks: 5 }] });
  expect((await (await join({ setup: { ticks: 5 } })).finished).setup).toEqual({ ticks: 5 });
  expect((await (await join({})).finished).setup).toEqual({ ticks: 3 });
  await expect(join({ setup: { ticks: 4 } })).rejects.toThrow("no such level");
});

test("a host's own setup is not the visitor's to change", async () => {
  const { join } = await hosting(chase(1), { setup: { ticks: 3 } });
  expect((await (await join({ setup: { ticks: 9 } })).finished).setup).toEqual({ ticks: 3 });
});

test("only loopback and the origins that are named may ask from another site", async () => {
  const { url } = await hosting(chase(), { origins: ["https://games.example"] });
  const allowed = async (origin) =>
    (await fetch(`${url}net/seat`, { method: "OPTIONS", headers: { origin } })).headers.has(
      "access-control-allow-origin",
    );
  const origins = ["http://localhost:5173", "https://games.example", "https://localhost.example"];
  expect(await Promise.all(origins.map(allowed))).toEqual([true, true, false]);
});

test("an input that throws ends the match on its own page, with its error", async () => {
  const { join } = await hosting(chase(1), { setup: { ticks: 1e6 } });
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const match = await join({ input: { sample: () => [][0].commands } });
  await expect(match.finished).rejects.toThrow(TypeError);
  expect(match.status).toBe("failed");
});

test.each([
  [{ game: chase(9) }, '8 seats at most; "chase" has 9'],
  [{ game: { ...chase(), outcome: undefined } }, "needs an outcome"],
  [{ game: chase(), setup: { ticks: -1 } }, "setup.ticks"],
  [{ game: chase(), maxRooms: 0 }, "maxRooms must be a whole number from 1"],
  [{ games: [{ game: chase() }, { game: chase(3) }] }, 'named "chase"'],
  [{}, "needs a game"],
])("startHost names mistake %#", async (options, message) => {
  await expect(startHost({ port: 0, ...options })).rejects.toThrow(message);
});

test.each([
  [{ url: "localhost:2567" }, "with http://"],
  [{ watch: true }, "give its code"],
  [{ conditions: { loss: 5 } }, "loss must be from 0 to 1"],
])("joinMatch names mistake %#", async (options, message) => {
  await expect(joinMatch({ game: chase(), url: "http://127.0.0.1/", ...options })).rejects.toThrow(message);
});

test.each([1, 2.5])("a replay of %s times what a page takes is given as the cause", async (times) => {
  const { join } = await hosting(
    { ...piles(1), outcome: () => "won" },
    { setup: "x".repeat(times * MAX_HOST_MESSAGE_BYTES) },
  );
  await expect(join().then(({ finished }) => finished)).rejects.toMatchObject({
    reason: "too-large",
    message: expect.stringContaining("16 MiB"),
  });
});
