import { type Commands, heldAfter, isSame, NONE } from "../protocol/held.js";
import { type Change, type ClientMessage, encodeMessage, MAX_MESSAGE_BYTES } from "../protocol/messages.js";

/** With the pings, and a clock that runs fast to catch up, this stays within the host's rate. */
const MESSAGES_PER_SECOND = 15;
/** The host lets go of a key that it has not heard of for a second. */
const REMINDERS_PER_SECOND = 4;

/** Sends what changes in a player's commands, several ticks to a message. */
export class InputSender {
  /** The most ticks that a change waits here. */
  readonly wait: number;
  private readonly unsent: Change[] = [];
  private held: Commands = NONE;
  private changedAt = 0;
  private sentAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly ticksPerSecond: number,
    private readonly send: (message: ClientMessage) => void,
  ) {
    this.wait = Math.ceil(ticksPerSecond / MESSAGES_PER_SECOND) - 1;
  }

  /** A change has waited here for longer than it should. */
  isBehind(tick: number): boolean {
    return (this.unsent[0]?.[0] ?? tick) < tick - this.wait;
  }

  /** In a stall it sends nothing: all would reach the host at once, and be refused for its rate. */
  give(tick: number, commands: Commands, isStalled = false): void {
    const isStale = commands.length > 0 && tick - this.changedAt >= this.ticksPerSecond / REMINDERS_PER_SECOND;
    if (isStale || !isSame(commands, this.held)) {
      this.unsent.push([tick, commands]);
      this.changedAt = tick;
    }
    this.held = heldAfter(commands);
    if (isStalled || this.unsent.length === 0 || tick - this.sentAt <= this.wait) return;
    let count = this.unsent.length;
    const messageOf = (): ClientMessage => ({ type: "input", changes: this.unsent.slice(0, count) });
    while (count > 1 && encodeMessage(messageOf()).length > MAX_MESSAGE_BYTES) count--;
    this.send(messageOf());
    this.unsent.splice(0, count);
    this.sentAt = tick;
  }
}
