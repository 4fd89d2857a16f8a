import { deepEqual, equal, ok } from "node:assert/strict";
import { standIn } from "@gridcade/game-dungeon/bot";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import { CARDS, NUMBERS, type SeatView } from "@gridcade/game-dungeon/rules";
import type { HostedGame } from "@gridcade/netplay/host";
import { patchView } from "@gridcade/netplay/internal";
import { chance, nextInt, pick, type Random } from "@gridcade/random";
import type { Line } from "../../../../netplay/src/host/player.js";
import { settingsOf } from "../../../../netplay/src/host/rooms.js";
import type { Settings } from "../../../../netplay/src/host/settings.js";
import { Table } from "../../../../netplay/src/host/table.js";
import { readHostMessage } from "../../../../netplay/src/protocol/from-host.js";
import { seatRequestSchema } from "../../../../netplay/src/protocol/from-page.js";
import {
  type ClientMessage,
  decodeMessage,
  encodeMessage,
  type HostMessage,
  PROTOCOL_VERSION,
} from "../../../../netplay/src/protocol/messages.js";
import { CODE_LENGTH, readRoomCode } from "../../../../netplay/src/protocol/room-code.js";
import { mutateJsonFile } from "../mutate/index.js";
import type { Target } from "../target.js";

const MESSAGES = 40;
const JOIN = {
  version: PROTOCOL_VERSION,
  game: "dungeon",
  rulesVersion: 1,
  code: "BCDFG",
  token: "x".repeat(32),
  visit: 1,
};
const words = [...CARDS, "type", "seat", "monster", "order", "place", "discard", "command", "rematch", "input"];
/** Cards come quickly, so that a short match plays some. */
const numbers = { ...NUMBERS, cards: { ...NUMBERS.cards, seconds: 0.2, hand: 9, clearance: 0 } };
const hosted: HostedGame = { game: networkDungeon, setup: { numbers, trapper: true, lesson: false }, bot: standIn };
const settings = settingsOf([hosted], {})[0] as Settings;

function wellMeant(random: Random): ClientMessage {
  const at = { x: nextInt(random, 0, 30), y: nextInt(random, 0, 22) };
  const card = pick(random, CARDS);
  const creatures = [nextInt(random, 1, 7), nextInt(random, 1, 7)];
  if (chance(random, 0.05))
    return pick<ClientMessage>(random, [
      { type: "drift", tick: 1 },
      { type: "start" },
      { type: "rematch", seats: "swap" },
      { type: "leave" },
    ]);
  const commands = [
    { type: "order", creatures, ...at },
    { type: "order", creatures, ...at, monster: nextInt(random, 1, 4) },
    { type: "place", card, ...at },
    { type: "discard", card },
  ] as const;
  const command = pick(random, commands);
  return chance(random, 0.5)
    ? { type: "command", command }
    : { type: "input", changes: [[nextInt(random, 0, 20), [command]]] };
}

/** A page that reads all that it is sent, as the real one does. */
function page(): Line & { heard: HostMessage[]; dismissed?: string } {
  let view: SeatView | undefined;
  return {
    heard: [],
    send(sent) {
      const bytes = encodeMessage(sent);
      const message = readHostMessage(bytes);
      ok(message, `the page refuses the host's ${JSON.stringify(sent).slice(0, 300)}`);
      deepEqual(message, decodeMessage(bytes));
      this.heard.push(message);
      if (message.type !== "view") return;
      view = patchView(networkDungeon, view, message)?.view;
      ok(view, "the page refuses the host's view");
    },
    dismiss(reason) {
      this.dismissed = reason;
    },
  };
}

/** An input is a stranger's request for a seat, then what the two players send, by turns. It opens no socket. */
export const target: Target<Map<string, Uint8Array>> = {
  runs: 1500,

  generate(random) {
    const sent = Array.from({ length: MESSAGES }, (_, at): [string, Uint8Array] => {
      const message = wellMeant(random);
      return [`message-${at}`, chance(random, 0.4) ? encodeMessage(message) : mutateJsonFile(random, message, words)];
    });
    return new Map([["join", mutateJsonFile(random, JOIN)], ...sent]);
  },

  check(input) {
    const [join, ...messages] = input.values();
    const table = new Table(JOIN.code, { ...settings, seed: String(join?.length) });
    const [pages, stranger] = [[page(), page()], page()];
    for (const player of pages) table.sit(player, {});

    const request = seatRequestSchema.safeParse(decodeMessage(join as Uint8Array)).data;
    if (request) {
      equal(readRoomCode(request.code ?? "")?.length ?? CODE_LENGTH, CODE_LENGTH);
      table.sit(stranger, { ...request, watch: false });
      ok(stranger.dismissed && stranger.heard.length === 0, "a stranger was seated");
    }
    for (const [at, bytes] of messages.entries()) {
      const [sender, other] = at % 2 ? pages : pages.toReversed();
      const before = [sender?.heard.length, other?.heard.length, other?.dismissed] as const;
      table.hear(sender as Line, bytes);
      equal(other?.dismissed, before[2], "one player's message sent the other away");
      if (sender?.heard.slice(before[0]).some(({ type }) => type === "refused"))
        equal(other?.heard.length, before[1], "a refused message reached the other player");
      if (at % 2) table.tick();
    }
    ok(
      table.phase === "over" || pages.every(({ heard }) => heard.every(({ type }) => type !== "replay")),
      "the seed got out",
    );
    return `${request ? "stranger dismissed" : "bad request"}${pages.some(({ dismissed }) => dismissed) ? " and a player left" : ""}`;
  },
};
