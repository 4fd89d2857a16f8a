import { randomInt } from "node:crypto";
import { type Client, matchMaker, Room } from "@colyseus/core";
import { CHANNEL, CLOSED_BY_HOST, CODE_LENGTH, CODE_LETTERS, type Dismissal } from "@gridcade/game-dungeon/protocol";
import type { Metronome } from "./metronome.js";
import type { Line } from "./player.js";
import type { Settings } from "./settings.js";
import { type Claim, Table } from "./table.js";

async function freeCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
  return (await matchMaker.getRoomById(code)) ? freeCode() : code;
}

/** A table, given sockets by Colyseus and ticks by the metronome. Its room id is its code. */
export class DungeonRoom extends Room {
  /** A room outlives its sockets, for as long as a player may return. */
  override autoDispose = false;
  private table!: Table;
  private readonly lines = new Map<Client, Line>();
  private stopTicking?: () => void;

  override async onCreate({ settings, metronome }: { settings: Settings; metronome: Metronome }): Promise<void> {
    this.roomId = await freeCode();
    this.table = new Table(this.roomId, settings);
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => {
      const line = this.lines.get(client);
      if (line) this.table.hear(line, bytes);
    });
    this.stopTicking = metronome.start(() => this.tick());
    // This also drives Colyseus's own clock, which would otherwise wake sixty times a second.
    this.setTimestep(() => {
      // Frames are a sign of life too.
      if (this.table.phase !== "playing") for (const line of this.lines.values()) line.send({ type: "beat" });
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
      // The bytes of `encodeMessage`, but from Node's pool: a buffer of its own costs a frame more than its JSON does.
      send: (message) => client.sendBytes(CHANNEL, Buffer.from(JSON.stringify(message))),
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
    if (method !== "onCreate") this.shut("failed");
  }

  override onDispose(): void {
    this.stopTicking?.();
  }

  private tick(): void {
    try {
      if (this.table.deserted) this.shut();
      else this.table.tick();
    } catch (error) {
      this.onUncaughtException(error as Error, "tick");
    }
  }

  private shut(reason: Dismissal = "no-room"): void {
    this.stopTicking?.();
    for (const line of this.lines.values()) line.dismiss(reason);
    this.lines.clear();
    void this.disconnect();
  }
}
