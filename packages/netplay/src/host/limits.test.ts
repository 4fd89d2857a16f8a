import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { piles } from "../testing/piles.js";
import { GuardedSocket, MOST_UNREAD_BYTES } from "./guarded-socket.js";
import { Table } from "./table.js";

const ORDER = JSON.stringify({ type: "command", command: { card: 1 } });
const HOUR = 36_000;

/** A table with no socket and no clock, so that each limit can be met to the tick. */
function tableFor(players, settings = {}) {
  const table = new Table("BCDFG", { game: { ...piles(), outcome: () => undefined }, ...settings });
  const lines = Array.from({ length: players }, () => {
    const heard = [];
    const line = { heard, send: (message) => heard.push(message), dismiss: (reason) => heard.push({ reason }) };
    table.sit(line, {});
    return line;
  });
  const [first, second] = lines;
  return {
    table,
    first,
    second,
    pass(ticks) {
      for (let tick = 0; tick < ticks; tick++) table.tick();
    },
    /** Gives the reasons for which the first player was refused. */
    say(text, times = 1) {
      const from = first.heard.length;
      for (let said = 0; said < times; said++) table.hear(first, Buffer.from(text));
      return first.heard.slice(from).flatMap(({ reason }) => reason ?? []);
    },
  };
}

test("a message may have 1,024 bytes", () => {
  const { say } = tableFor(2);
  expect(say(ORDER.padEnd(1024))).toEqual([]);
  expect(say(ORDER.padEnd(1025))).toEqual(["too-large"]);
});

test("40 messages may come at once, however long the wait, and then 20 a second", () => {
  const { say, pass } = tableFor(2);
  pass(50);
  expect(say(ORDER, 40)).toEqual([]);
  expect(say(ORDER)).toEqual(["too-fast"]);
  pass(10);
  expect(say(ORDER, 20)).toEqual([]);
  expect(say(ORDER, 100)).toEqual(["too-fast"]);
});

test.each(['{"card":1e999}', '{"__proto__":{}}', "[]", `{"card":${"[".repeat(20)}${"]".repeat(20)}}`])(
  "with no schema, %s is still no command, as a replay could not hold it",
  (command) => {
    expect(tableFor(2).say(`{"type":"command","command":${command}}`)).toEqual(["malformed"]);
  },
);

test("32 may watch", () => {
  const { table, first } = tableFor(2, { game: { ...piles(), spectators: true } });
  for (let watchers = 0; watchers < 32; watchers++) expect(table.sit({ ...first }, { watch: true })).toBeDefined();
  expect(table.objectionTo({ watch: true })).toBe("full");
});

test("a wish for a rematch goes with its player", () => {
  const { table, first, second, pass, say } = tableFor(2, { game: piles() });
  say(ORDER, 5);
  pass(1);
  const wish = '{"type":"rematch","seats":"same"}';
  say(wish);
  table.drop(first);
  table.hear(second, Buffer.from(wish));
  expect(second.heard.at(-1).room).toMatchObject({ match: 1, seats: [{ holder: "away" }, { rematch: "same" }] });
});

test("a seat is kept for 60 s", () => {
  const { table, first, pass } = tableFor(2);
  const [{ token }] = first.heard;
  table.drop(first);
  pass(599);
  expect(table.peek(token)).toBe("away");
  pass(1);
  expect(table.peek(token)).toBe("bot");
});

test.each([
  { who: "nobody has entered", players: 0, ticks: 200 },
  { who: "one player waits in", players: 1, ticks: HOUR },
])("a room that $who is kept for $ticks ticks", ({ players, ticks }) => {
  const { table, pass } = tableFor(players);
  pass(ticks);
  expect(table.deserted).toBe(false);
  pass(1);
  expect(table.deserted).toBe(true);
});

test("after a match, its replay is sent once, and the room is kept for an hour", () => {
  const { table, first, pass, say } = tableFor(2, { game: piles() });
  say(ORDER, 5);
  while (table.phase === "playing") pass(1);
  expect(first.heard.at(-1).room.phase).toBe("over");
  expect(first.heard.filter(({ type }) => type === "replay")).toHaveLength(1);
  pass(HOUR);
  expect(table.deserted).toBe(false);
  pass(1);
  expect(table.deserted).toBe(true);
});

test("a player who stops reading is dropped once 32 MiB are waiting", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, WebSocket: GuardedSocket });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const player = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => player.terminate());
  const [[socket]] = await Promise.all([once(server, "connection"), once(player, "open")]);
  player.pause();
  const message = Buffer.alloc(1 << 20);
  while (socket.bufferedAmount <= MOST_UNREAD_BYTES) socket.send(message);
  expect(socket.readyState).toBe(WebSocket.OPEN);
  socket.send(message);
  await once(socket, "close");
});
