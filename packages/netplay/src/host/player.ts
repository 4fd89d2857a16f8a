import { randomBytes, timingSafeEqual } from "node:crypto";
import type { Dismissal, HostMessage, Refusal, Rematch, RoomInfo } from "../protocol/messages.js";

const MESSAGES_PER_SECOND = 20;
/** What may come at once, as after a stall of the network. */
const BURST = 40;

/** One connection to a page. */
export interface Line {
  /** The message is read at once, as it may share parts with the state. */
  send(message: HostMessage): void;
  dismiss(reason: Dismissal): void;
}

/** Whoever holds a seat or watches, across their connections. */
export class Player {
  readonly token: string = randomBytes(24).toString("base64url");
  /** Counts the pages that have taken the seat. */
  visit = 0;
  /** Absent while they are away. */
  line?: Line;
  secondsAway = 0;
  /** They left, or stayed away too long. A bot has the seat until they return. */
  gone = false;
  rematch?: Rematch;
  private allowance = BURST;
  private warned = false;
  private shownRoom?: string;

  constructor(public seat: number) {}

  holds(token: string): boolean {
    const [given, own] = [Buffer.from(token), Buffer.from(this.token)];
    return given.length === own.length && timingSafeEqual(given, own);
  }

  /** Takes a new connection, which has been shown nothing yet, in place of any other. */
  connect(line: Line): void {
    const old = this.line;
    this.line = line;
    this.gone = false;
    this.secondsAway = 0;
    this.shownRoom = undefined;
    old?.dismiss("replaced");
  }

  /** Lets one tick of the room pass. */
  pass(seconds: number): void {
    this.allowance = Math.min(BURST, this.allowance + MESSAGES_PER_SECOND * seconds);
    this.warned = false;
    if (!this.line) this.secondsAway += seconds;
  }

  /** Counts messages against the rate. A flood is answered once a tick, lest the answers be a flood too. */
  afford(messages: number): boolean {
    if (this.allowance >= messages) {
      this.allowance -= messages;
      return true;
    }
    if (!this.warned) this.refuse("too-fast");
    this.warned = true;
    return false;
  }

  refuse(reason: Refusal): void {
    this.line?.send({ type: "refused", reason });
  }

  /** Sends it only if it has changed. */
  showRoom(room: RoomInfo): void {
    const shown = JSON.stringify(room);
    if (shown !== this.shownRoom) this.line?.send({ type: "room", room });
    this.shownRoom = shown;
  }
}
