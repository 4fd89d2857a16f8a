import { type Commands, heldAfter, isAction, NONE } from "../protocol/held.js";
import { type Change, MOST_COMMANDS_A_TICK } from "../protocol/messages.js";

/** A page says again and again what it holds down. One that has stopped, as in a hidden tab, holds nothing. */
const HELD_SECONDS = 1;
/** No page runs this far ahead of its host. */
const AHEAD_SECONDS = 5;
/** Commands that wait for a tick with room for them. */
const MOST_WAITING = 8 * MOST_COMMANDS_A_TICK;

/** What one seat has sent, until the ticks that it is for. What comes late counts on the next tick. */
export class InputQueue {
  private readonly changes: Change[] = [];
  private readonly once: object[] = [];
  private held: Commands = NONE;
  private heldSince = 0;

  constructor(private readonly ticksPerSecond: number) {}

  give(command: object): void {
    if (this.once.length < MOST_WAITING) this.once.push(command);
  }

  /** `now` is the host's tick. */
  change([tick, commands]: Change, now: number): void {
    const ahead = AHEAD_SECONDS * this.ticksPerSecond;
    // While a match waits, nothing is taken from here.
    if (this.changes.length < ahead + MOST_WAITING) this.changes.push([Math.min(tick, now + ahead), commands]);
  }

  take(tick: number): Commands {
    if (tick - this.heldSince > HELD_SECONDS * this.ticksPerSecond) this.held = NONE;
    const due: Commands[] = [];
    while (this.changes[0] && this.changes[0][0] <= tick) due.push((this.changes.shift() as Change)[1]);
    const latest = due.pop();
    if (!latest && this.once.length === 0) return this.held;
    // Of the changes that a later one overtook, the taps and the single commands still count.
    for (const command of due.flat()) if (!isAction(command) || command.pressed) this.give(command);
    const commands = eachActionOnce([...this.once.splice(0), ...(latest ?? this.held)]);
    for (const command of commands.splice(MOST_COMMANDS_A_TICK)) this.give(command);
    if (latest) [this.held, this.heldSince] = [heldAfter(eachActionOnce(latest)), tick];
    return commands;
  }
}

/** A key is down or it is not: twice in a tick would be twice the speed. */
function eachActionOnce(commands: Commands): object[] {
  const merged = new Map<unknown, object>();
  for (const [place, command] of commands.entries()) {
    const earlier = isAction(command) ? (merged.get(command.action) as { pressed: boolean } | undefined) : undefined;
    merged.set(isAction(command) ? command.action : place, earlier?.pressed ? { ...command, pressed: true } : command);
  }
  return [...merged.values()];
}
