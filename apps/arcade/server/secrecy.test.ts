import { Protocol } from "@colyseus/sdk";
import { dungeon, isLit, isTrap, NUMBERS, SHEPHERD, TRAPPER, viewFor } from "@gridcade/game-dungeon/rules";
import { applyPatch } from "@gridcade/netplay/internal";
import { createRun } from "@gridcade/render-loop";
import { expect, onTestFinished, test } from "vitest";
import { Receiver } from "ws";
import { CHANNEL } from "../../../packages/netplay/src/protocol/messages.js";
import { sitDown, startBareHost, startMatch, startProxy, until, verifiedReplay } from "./testing/players.js";

const SEED = "a-seed-that-only-the-host-knows";

/** Reads one recorded TCP connection to its last byte, with none of the link's code. */
function messagesIn(chunks) {
  const bytes = Buffer.concat(chunks);
  const bodyAt = bytes.indexOf("\r\n\r\n") + 4;
  const head = String(bytes.subarray(0, bodyAt));
  for (const [, name] of head.matchAll(/\n(.*?):/g))
    expect(name).toMatch(/^(Content-Type|Content-Length|Connection|Date|Upgrade|Sec-WebSocket-Accept)$/);
  if (!head.startsWith("HTTP/1.1 101")) {
    const id = expect.stringMatching(/^[\w-]{5,9}$/);
    const reservation = { name: "match", sessionId: id, roomId: id, processId: id };
    expect(JSON.parse(String(bytes.subarray(bodyAt)))).toEqual({ reservation });
    return [];
  }
  const frames = [];
  const pings = [];
  new Receiver()
    .on("message", (frame) => frames.push(frame))
    .on("ping", (data) => pings.push(...data))
    .write(bytes.subarray(bodyAt));
  expect(pings).toEqual([]);
  const [handshake, ...rest] = frames;
  // Colyseus's own: a random token, the name of a serializer, and an empty schema.
  expect(handshake.toString("latin1").replace(/[\0- ]/g, " ")).toMatch(/^ {2}[\w-]{9} none $/);
  return rest.map((frame) => {
    expect([...frame.subarray(0, 2)]).toEqual([Protocol.ROOM_DATA_BYTES, CHANNEL]);
    return JSON.parse(String(frame.subarray(2)));
  });
}

/** The whole state at each tick of a replay, and the cells that have been in sight on its floor so far. */
function* truthOf(replay) {
  const run = createRun(dungeon, { setup: replay.setup, seed: replay.seed });
  let [floor, sighted] = [];
  for (let events = []; run.tick <= replay.ticks; ) {
    const { state } = run;
    if (state.floor !== floor) [floor, sighted] = [state.floor, new Set()];
    for (let cell = 0; cell < state.ground.cells.length; cell++) if (isLit(floor, cell)) sighted.add(cell);
    yield { state, events, sighted };
    const given = replay.commands.find(([tick, count]) => run.tick + 1 >= tick && run.tick + 1 < tick + count);
    events = run.step(given?.[2]);
  }
}

/** What in one frame the shepherd has no right to know. It judges by the state, and not by `viewFor`. */
function leaksIn(view, events, { state, sighted }) {
  const { floor, ground } = state;
  const cellOf = ({ x, y }) => y * ground.width + x;
  const known = new Set(floor.things.filter(({ seen }) => seen).map(cellOf));
  const found = {
    "unseen cell": [...view.cells].some((cell, index) => cell !== " " && !sighted.has(index)),
    "unseen thing": view.things.some((thing) => !isTrap(thing.kind) && !sighted.has(cellOf(thing))),
    "unseen monster": view.monsters.some((monster) => !isLit(floor, cellOf(monster))),
    "hidden trap": view.things.some((thing) => isTrap(thing.kind) && (thing.hidden || !known.has(cellOf(thing)))),
    "later die": String(view.dice) !== String(state.dice.queue.slice(0, 5)),
    "trapper's cards": ["hand", "nextCard", "sites"].some((key) => key in view) || events.some(({ card }) => card),
  };
  return Object.keys(found).filter((leak) => found[leak]);
}

/** Each view that a recorded link was sent, with its events. Nothing else that it was sent says anything of the match. */
function framesOn(network) {
  const fields = {
    welcome: ["token", "visit", "speed"],
    room: ["room"],
    view: ["tick", "patch", "events"],
    refused: ["reason"],
    pong: ["at"],
  };
  const frames = [];
  for (const chunks of network.received) {
    let view: unknown;
    for (const { type, ...message } of messagesIn(chunks)) {
      if (type === "replay" && view.outcome !== "playing") continue;
      expect(JSON.stringify(message)).not.toContain(SEED);
      expect(fields[type]).toEqual(expect.arrayContaining(Object.keys(message)));
      if (type === "room") expect(Object.keys(message.room).join()).toBe("code,seat,match,phase,seats,spectators");
      if (type !== "view") continue;
      view = applyPatch(view, message.patch);
      frames.push({ view, events: message.events ?? [] });
    }
  }
  return frames;
}

test("until the end, nothing that the shepherd or a spectator receives holds a hidden trap, an unseen room, a later die or the seed", async () => {
  const numbers = {
    floors: NUMBERS.floors.slice(0, 2),
    cards: { seconds: 2 },
    hunger: { seconds: 80, pangSeconds: 1 },
  };
  const host = await startBareHost({ seed: SEED, numbers, speed: 20, returnSeconds: 3600 });
  onTestFinished(() => host.stop());
  const network = await startProxy(host.url);
  const gallery = await startProxy(host.url);
  const { shepherd: before, trapper, code } = await startMatch(network.url, host.url);
  before.play();
  trapper.play();

  // A return is sent a whole view, so it is made while a trap lies hidden.
  await until(() => trapper.events.flat().some(({ type, card }) => type === "place" && isTrap(card)));
  const watcher = await sitDown(gallery.url, { code, watch: true });
  const shepherd = await sitDown(network.url, { code, token: before.link.token });
  shepherd.play();
  await until(() => shepherd.room.phase === "over" && watcher.room.phase === "over");
  const replay = await verifiedReplay(trapper);
  expect(replay.seed).toBe(SEED);

  const [frames, watched] = [framesOn(network), framesOn(gallery)];
  expect(watched.at(-1).view.tick).toBe(replay.ticks);
  expect(frames.some(({ view }) => view.creatures.some(({ goal }) => goal))).toBe(true);
  expect(new Set(frames.map(({ view }) => view.tick)).size).toBe(replay.ticks + 1);

  const leaksToTrapper = new Set();
  for (const truth of truthOf(replay)) {
    const { tick } = truth.state;
    for (const { view, events } of frames.filter((frame) => frame.view.tick === tick)) {
      expect([tick, leaksIn(view, events, truth)]).toEqual([tick, []]);
      expect(JSON.parse(JSON.stringify(viewFor(truth.state, SHEPHERD)))).toEqual(view);
      expect(truth.events).toEqual(expect.arrayContaining(events));
    }
    for (const { view, events } of watched.filter((frame) => frame.view.tick === tick)) {
      expect([tick, leaksIn(view, events, truth)]).toEqual([tick, []]);
      // Where an order leads is the shepherd's own secret.
      expect(view.creatures.filter(({ goal }) => goal)).toEqual([]);
    }
    for (const leak of leaksIn(viewFor(truth.state, TRAPPER), truth.events, truth)) leaksToTrapper.add(leak);
  }
  // There were secrets to keep, and the same search finds them in the trapper's view.
  expect([...leaksToTrapper]).toEqual(expect.arrayContaining(["hidden trap", "unseen cell", "unseen thing"]));
});
