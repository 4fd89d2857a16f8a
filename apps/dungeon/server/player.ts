import { randomBytes, timingSafeEqual } from "node:crypto";
import {
  type Dismissal,
  patchBetween,
  type Refusal,
  type Rematch,
  type RoomInfo,
  type ServerMessage,
} from "@gridcade/game-dungeon/protocol";
import { type GameEvent, type Seat, type SeatView, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";

const MESSAGES_PER_SECOND = 20;
/** What may come at once, as after a stall of the network. */
const BURST = 40;

/** One connection to a page. */
export interface Line {
  send(message: ServerMessage): void;
  dismiss(reason: Dismissal): void;
}

/** Whoever holds a seat, across their connections. */
export class Player {
  readonly token = randomBytes(24).toString("base64url");
  seat: Seat;
  /** Counts the pages that have taken the seat. */
  visit = 0;
  /** Absent while they are away. */
  line?: Line;
  ticksAway = 0;
  /** They left, or stayed away too long. A bot has the seat for good. */
  gone = false;
  rematch?: Rematch;
  private allowance = BURST;
  private warned = false;
  private shownView?: SeatView;
  private shownRoom?: string;

  constructor(seat: Seat) {
    this.seat = seat;
  }

  holds(token: string): boolean {
    const [given, own] = [Buffer.from(token), Buffer.from(this.token)];
    return given.length === own.length && timingSafeEqual(given, own);
  }

  /** Takes a new connection, which has been shown nothing yet, in place of any other. */
  connect(line: Line): void {
    const old = this.line;
    this.line = line;
    this.ticksAway = 0;
    this.shownView = undefined;
    this.shownRoom = undefined;
    old?.dismiss("replaced");
  }

  tick(): void {
    this.allowance = Math.min(BURST, this.allowance + MESSAGES_PER_SECOND / TICKS_PER_SECOND);
    this.warned = false;
    if (!this.line) this.ticksAway++;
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

  showFrame(view: SeatView, events: GameEvent[]): void {
    const patch = patchBetween(this.shownView, view);
    this.line?.send(events.length > 0 ? { type: "frame", patch, events } : { type: "frame", patch });
    // No step changes a view, and what two views share, such as the floor's sites, is passed over at a glance.
    this.shownView = view;
  }

  /** Sends it only if it has changed. */
  showRoom(room: RoomInfo): void {
    const shown = JSON.stringify(room);
    if (shown !== this.shownRoom) this.line?.send({ type: "room", room });
    this.shownRoom = shown;
  }
}
