import { randomInt } from "node:crypto";
import { type Client, matchMaker, Room } from "@colyseus/core";
import {
  CHANNEL,
  CLOSED_BY_HOST,
  CODE_LENGTH,
  CODE_LETTERS,
  type Dismissal,
  encodeMessage,
} from "@gridcade/game-dungeon/protocol";
import { TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import type { Line } from "./player.js";
import { DEFAULTS, type Settings } from "./settings.js";
import { type Claim, Table } from "./table.js";

async function freeCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
  return (await matchMaker.getRoomById(code)) ? freeCode() : code;
}

/** A table, given a clock and sockets by Colyseus. Its room id is its code. */
export class DungeonRoom extends Room {
  /** A room outlives its sockets, for as long as a player may return. */
  override autoDispose = false;
  private table!: Table;
  private readonly lines = new Map<Client, Line>();

  override async onCreate(settings: Settings): Promise<void> {
    this.roomId = await freeCode();
    this.table = new Table(this.roomId, settings);
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => {
      const line = this.lines.get(client);
      if (line) this.table.hear(line, bytes);
    });
    this.setTimestep(
      () => {
        if (this.table.deserted) this.shut();
        else this.table.tick();
      },
      1000 / TICKS_PER_SECOND / (settings.speed ?? DEFAULTS.speed),
    );
    this.clock.setInterval(() => {
      for (const line of this.lines.values()) line.send({ type: "beat" });
    }, 1000);
    // Views go as messages, so there is no shared state to patch.
    this.patchRate = null;
  }

  /** Asked before a socket is opened, from whichever process the player came to. */
  objectionTo(claim: Claim): Dismissal | undefined {
    return this.table.objectionTo(claim);
  }

  override onJoin(client: Client, claim: Claim): void {
    const line: Line = {
      send: (message) => client.sendBytes(CHANNEL, encodeMessage(message)),
      dismiss: (reason) => client.leave(CLOSED_BY_HOST, reason),
    };
    this.lines.set(client, line);
    this.table.sit(line, claim);
  }

  override onLeave(client: Client): void {
    const line = this.lines.get(client);
    this.lines.delete(client);
    if (line) this.table.drop(line);
  }

  override onBeforeShutdown(): void {
    this.shut();
  }

  /** A fault ends one room, and not the process with all the others. */
  override onUncaughtException(error: Error, method: string): void {
    console.error(`Room ${this.roomId} failed in ${method}:`, error.cause ?? error);
    if (method !== "onCreate") this.shut();
  }

  private shut(): void {
    for (const line of this.lines.values()) line.dismiss("no-room");
    this.lines.clear();
    void this.disconnect();
  }
}
