import { randomInt } from "node:crypto";
import { type Client, CloseCode, matchMaker, Room } from "@colyseus/core";
import { MAX_HOST_MESSAGE_BYTES } from "../protocol/from-host.js";
import {
  CHANNEL,
  CLOSED_BY_HOST,
  type Claim,
  type Dismissal,
  type SeatInfo,
  type SeatRequest,
} from "../protocol/messages.js";
import { CODE_LENGTH, CODE_LETTERS } from "../protocol/room-code.js";
import type { Metronome } from "./metronome.js";
import type { Line } from "./player.js";
import { DEFAULTS, type Settings } from "./settings.js";
import { Table } from "./table.js";

const NO_BYTES = new Uint8Array();

async function freeCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
  return (await matchMaker.getRoomById(code)) ? freeCode() : code;
}

export interface Opening {
  readonly settings: Settings;
  readonly metronome: Metronome;
  /** The rooms of its host. It is among them for as long as it lasts. */
  readonly open: Map<string, MatchRoom>;
}

/** A Colyseus session, which outlives a socket that drops. */
interface Session {
  line?: Line;
  claim?: Claim;
  /** Ends the wait for its return. */
  giveUp?(): void;
}

/** A table, given sockets by Colyseus and ticks by the metronome. Its room id is its code. */
export class MatchRoom extends Room {
  /** A room outlives its sockets, for as long as a player may return. */
  override autoDispose = false;
  private opening!: Opening;
  private table!: Table;
  private readonly sessions = new Map<string, Session>();
  private stopTicking?: () => void;
  private closing?: Promise<void>;

  override async onCreate({ opening }: { opening: () => Opening }): Promise<void> {
    this.roomId = await freeCode();
    this.opening = opening();
    this.table = new Table(this.roomId, this.opening.settings);
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => this.hear(client, bytes));
    // Any other type of message is counted, and refused as malformed.
    this.onMessage("*", (client: Client) => this.hear(client, NO_BYTES));
    // This drives Colyseus's own clock, which would otherwise wake sixty times a second.
    this.setTimestep(() => {}, 1000);
    // A match goes as messages, so there is no shared state to patch.
    this.patchRate = null;
    this.stopTicking = this.opening.metronome.start(() => this.tick());
    this.opening.open.set(this.roomId, this);
  }

  /** Asked before a socket is opened, from whichever process the player came to. */
  objectionTo({ game, rulesVersion, ...claim }: Omit<SeatRequest, "version">): Dismissal | undefined {
    const own = this.opening.settings.game;
    if (game !== own.name) return "no-room";
    return rulesVersion === own.rulesVersion ? this.table.objectionTo(claim) : "version";
  }

  peek(token: string): SeatInfo["holder"] {
    return this.table.peek(token);
  }

  override onJoin(client: Client, claim: Claim): void {
    this.seat(client, claim);
    // A page that had this seat before is not to come back to it.
    for (const { claim, giveUp } of this.sessions.values()) if (claim && this.table.objectionTo(claim)) giveUp?.();
  }

  override onDrop(client: Client, code?: number): void {
    const session = this.sessions.get(client.sessionId);
    if (!session?.line) return;
    this.hangUp(session);
    // A page that closes its socket in good order returns by its token, if at all.
    if (code === CloseCode.NORMAL_CLOSURE || code === CloseCode.GOING_AWAY || this.closing) return;
    const { returnSeconds = DEFAULTS.returnSeconds, speed = DEFAULTS.speed } = this.opening.settings;
    // Half a second short of the table's own wait, so that whoever Colyseus lets back still has a seat.
    const waiting = this.allowReconnection(client, (returnSeconds - 0.5) / speed);
    waiting.catch(() => {});
    session.giveUp = () => waiting.reject?.(false);
  }

  override onReconnect(client: Client): void {
    this.seat(client, this.sessions.get(client.sessionId)?.claim ?? { token: "" });
  }

  override onLeave(client: Client): void {
    const session = this.sessions.get(client.sessionId);
    this.sessions.delete(client.sessionId);
    if (session) this.hangUp(session);
  }

  override onBeforeShutdown(): void {
    void this.shut();
  }

  /** A fault ends one room, and not the process with all the others. */
  override onUncaughtException(error: Error, method: string): void {
    console.error(`Room ${this.roomId} failed in ${method}:`, error.cause ?? error);
    if (method !== "onCreate") void this.shut("failed");
  }

  override onDispose(): void {
    this.stopTicking?.();
    this.opening?.open.delete(this.roomId);
  }

  /** Tells everyone why, and closes the room. */
  shut(reason: Dismissal = "no-room"): Promise<void> {
    this.stopTicking?.();
    for (const { line } of this.sessions.values()) line?.dismiss(reason);
    this.closing ??= this.disconnect();
    return this.closing;
  }

  private seat(client: Client, claim: Claim): void {
    const session: Session = {};
    session.line = {
      send(message) {
        // From Node's pool: a buffer of its own costs a message more than its JSON does.
        const bytes = Buffer.from(JSON.stringify(message));
        // Unsent, it would fill the socket, whose page would drop and come back for it without end.
        if (bytes.length > MAX_HOST_MESSAGE_BYTES) this.dismiss("too-large");
        else client.sendBytes(CHANNEL, bytes);
      },
      dismiss(reason) {
        session.line = undefined;
        client.leave(CLOSED_BY_HOST, reason);
      },
    };
    this.sessions.set(client.sessionId, session);
    session.claim = this.table.sit(session.line, claim);
  }

  private hangUp(session: Session): void {
    const { line } = session;
    session.line = undefined;
    if (line) this.table.drop(line);
  }

  private hear(client: Client, bytes: Uint8Array): void {
    const line = this.sessions.get(client.sessionId)?.line;
    if (line) this.table.hear(line, bytes);
  }

  private tick(): void {
    try {
      if (this.table.deserted) void this.shut();
      else this.table.tick();
    } catch (error) {
      this.onUncaughtException(error as Error, "tick");
    }
  }
}
