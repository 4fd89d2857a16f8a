import { Client, Protocol } from "@colyseus/sdk";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { CHANNEL, decodeMessage, PROTOCOL_VERSION } from "../../../packages/netplay/src/protocol/messages.js";
import { sitDown, startBareHost, startMatch, until } from "./testing/players.js";

let host: Awaited<ReturnType<typeof startBareHost>>;
beforeAll(async () => {
  host = await startBareHost();
});
afterAll(() => host.stop());

const REQUEST = { version: PROTOCOL_VERSION, game: "dungeon", rulesVersion: 1 };
const askForSeat = (body, type = "application/json") =>
  fetch(`${host.url}net/seat`, { method: "POST", headers: { "Content-Type": type }, body });

/** A trapper on the bare SDK, who can send what no link would. */
async function startRawMatch() {
  const shepherd = await sitDown(host.url);
  const answer = await askForSeat(JSON.stringify({ ...REQUEST, code: shepherd.link.code }));
  const room = await new Client(`${host.url}net`).consumeSeatReservation((await answer.json()).reservation);
  room.reconnection.enabled = false;
  onTestFinished(() => room.connection.close());
  const refusals = [];
  room.onMessage(CHANNEL, (bytes) => {
    const message = decodeMessage(bytes);
    if (message.type === "refused") refusals.push(message.reason);
  });
  await shepherd.seesTicks();
  return { shepherd, room, refusals, say: (text) => room.sendBytes(CHANNEL, Buffer.from(text)) };
}

async function expectUndisturbed(shepherd) {
  await shepherd.seesTicks();
  expect(shepherd.rooms.map(({ phase }) => phase)).toEqual(["lobby", "playing"]);
  expect(shepherd.views.map(({ tick }) => tick)).toEqual(shepherd.views.map((_, index) => index));
}

test("a command for the other seat is refused, whatever seat it claims", async () => {
  const { shepherd, trapper } = await startMatch(host.url);
  const [{ id }, { x, y }] = shepherd.view.creatures;
  trapper.link.send({ type: "order", creatures: [id], x, y, seat: 0 });
  shepherd.link.send({ type: "discard", card: "snare", seat: 1 });
  await until(() => shepherd.refusals.length + trapper.refusals.length === 2);
  expect([shepherd.refusals, trapper.refusals]).toEqual([["wrong-seat"], ["wrong-seat"]]);
  await expectUndisturbed(shepherd);
  expect(shepherd.views.flatMap(({ creatures }) => creatures).filter(({ goal }) => goal)).toEqual([]);
});

test("malformed messages are refused while the match goes on", async () => {
  const { shepherd, room, refusals, say } = await startRawMatch();
  const place = (fields) =>
    JSON.stringify({ type: "command", command: { type: "place", card: "pit", y: 1, ...fields } });
  const texts = ["", "{", "null", "[]", '{"type":"constructor"}', '{"type":"rematch","seats":"mine"}'];
  texts.push(JSON.stringify({ type: "input", changes: [[1, [{ type: "place", card: "pit", x: -1, y: 1 }]]] }));
  texts.push(place({ x: -1 }), place({ x: 1.5 }), place({ x: "1" }), place({ x: 1, card: "dragon" }));
  for (const text of texts) say(text);
  for (const frame of [[], [255]]) room.connection.send(Uint8Array.from(frame));
  room.send("unknown", {});
  await until(() => refusals.length === texts.length + 1);
  expect(new Set(refusals)).toEqual(new Set(["malformed"]));
  await expectUndisturbed(shepherd);
});

test("a frame that Colyseus cannot read costs the host nothing", async () => {
  const { room } = await startRawMatch();
  const answered = new Promise((resolve) => [room.onLeave(resolve), room.onMessage(CHANNEL, resolve)]);
  for (const frame of [
    [Protocol.ROOM_DATA, 0xdb, 255, 255, 255, 255],
    [Protocol.ROOM_DATA_BYTES, 0xcb],
  ])
    room.connection.send(Uint8Array.from(frame));
  await answered;
  await expectUndisturbed((await startMatch(host.url)).shepherd);
});

test("an oversized message is refused while the match goes on, and a huge one costs its socket", async () => {
  const { shepherd, room, refusals, say } = await startRawMatch();
  say('{"type":"leave"}'.padEnd(1025));
  // Two bytes of each go to its header.
  say("x".repeat(65_534));
  await until(() => refusals.length === 2);
  expect(refusals).toEqual(["too-large", "too-large"]);
  await expectUndisturbed(shepherd);

  const closed = new Promise((resolve) => room.onLeave(resolve));
  say("x".repeat(65_535));
  expect(await closed).toBe(1009);
  await until(() => shepherd.other.holder === "away");
});

test("a flood is refused while the match goes on, and its sender is heard again afterwards", async () => {
  const { shepherd, trapper } = await startMatch(host.url);
  for (let sent = 0; sent < 2000; sent++) trapper.link.send({ type: "place", card: "pit", x: 0, y: 0 });
  await until(() => trapper.refusals.length > 0);
  expect(trapper.refusals[0]).toBe("too-fast");
  await until(() => {
    trapper.link.rematch("same");
    return trapper.refusals.includes("not-over");
  });
  expect(trapper.refusals.filter((reason) => reason === "too-fast").length).toBeLessThanOrEqual(trapper.views.length);
  await expectUndisturbed(shepherd);
});

test("there is no command before the match, and no rematch before its end", async () => {
  const shepherd = await sitDown(host.url);
  shepherd.link.send({ type: "order", creatures: [1], x: 1, y: 1 });
  await until(() => shepherd.refusals.includes("not-playing"));
  await sitDown(host.url, { code: shepherd.link.code });
  shepherd.link.rematch();
  await until(() => shepherd.refusals.length === 2);
  expect([shepherd.refusals, shepherd.link.replay]).toEqual([["not-playing", "not-over"], undefined]);
});

test("a request for a seat is checked too", async () => {
  const good = JSON.stringify(REQUEST);
  for (const body of ["", "{", "null", JSON.stringify({ ...REQUEST, code: 5 })])
    expect((await askForSeat(body)).status).toBe(400);
  expect((await askForSeat(good, "text/plain")).status).toBe(400);
  expect((await askForSeat(good.padEnd(262_144))).status).toBe(200);
  expect((await askForSeat(good.padEnd(262_145))).status).toBe(413);
  expect(await (await askForSeat('{"version":0}')).json()).toEqual({ failure: "version" });
  expect((await fetch(`${host.url}net/matchmake/create/dungeon`, { method: "POST" })).status).toBe(404);
});
