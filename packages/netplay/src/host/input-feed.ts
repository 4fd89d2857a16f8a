import { hashState, type Run } from "@gridcade/render-loop";
import type { CheckedGame } from "../game.js";
import { type Commands, heldAfter, inSeatOrder, isSame, NONE } from "../protocol/held.js";
import { memberHashes } from "../protocol/member-hashes.js";
import type { SeatChange, StateMessage } from "../protocol/messages.js";
import type { Feed } from "./feed.js";
import type { Line } from "./player.js";

/** While no seat's commands change, pages predict rightly, and only wait to be told so. */
const MESSAGES_PER_SECOND = { withChanges: 20, without: 6 };
/**
 * The last two checkpoints are kept: a page that reports a drift from before them is put right, but not told where it
 * began. Each is a whole state for the collector to move, and its long pauses are what makes a busy host late.
 */
const HASHES_PER_CHECKPOINT = 8;

type AnyRun = Run<unknown, object, unknown, unknown>;

/** A moment of the match, and the commands from there to the next. */
interface Checkpoint {
  readonly run: AnyRun;
  readonly commands: (readonly Commands[])[];
}

/** For a game with no secrets: pages run the rules, and are sent the state once, then the commands and a hash a second. */
export class InputFeed implements Feed {
  private readonly lines = new Set<Line>();
  private checkpoints: Checkpoint[];
  private commands: readonly Commands[];
  private unsent: SeatChange[] = [];
  private sentTick = 0;

  constructor(
    private readonly game: CheckedGame,
    private readonly run: AnyRun,
    private readonly setup: unknown,
  ) {
    this.commands = Array.from({ length: game.seats }, () => NONE);
    this.checkpoints = [{ run: run.fork(), commands: [] }];
  }

  add(line: Line): void {
    this.sendState(line);
    this.lines.add(line);
  }

  remove(line: Line): void {
    this.lines.delete(line);
  }

  afterTick(commands: readonly Commands[], _events: unknown, isLast: boolean): void {
    const { tick, state } = this.run;
    const { ticksPerSecond } = this.game;
    for (const [seat, given] of commands.entries())
      if (!isSame(given, heldAfter(this.commands[seat] ?? NONE))) this.unsent.push([tick, seat, given]);
    // Ticks that are alike share one list.
    if (commands.some((given, seat) => given !== this.commands[seat])) this.commands = commands;
    this.checkpoints.at(-1)?.commands.push(this.commands);
    if (tick % (HASHES_PER_CHECKPOINT * this.hashEvery) === 0)
      this.checkpoints = [...this.checkpoints.slice(-1), { run: this.run.fork(), commands: [] }];
    if (isLast || tick % this.hashEvery === 0) {
      this.flush(hashState(memberHashes(this.game.save(state))));
    } else {
      const rate = MESSAGES_PER_SECOND[this.unsent.length > 0 ? "withChanges" : "without"];
      if (tick - this.sentTick >= ticksPerSecond / rate) this.flush();
    }
  }

  repair(line: Line, tick: number): void {
    const checkpoint = this.checkpoints.findLast(({ run }) => run.tick < tick);
    const trail: NonNullable<StateMessage["trail"]>[number][] = [];
    const again = checkpoint?.run.fork();
    for (const commands of checkpoint?.commands ?? []) {
      if (!again || again.tick >= tick) break;
      again.step(inSeatOrder(commands));
      if (again.tick > tick - this.hashEvery) trail.push([again.tick, memberHashes(this.game.save(again.state))]);
    }
    this.sendState(line, trail);
  }

  private get hashEvery(): number {
    return Math.ceil(this.game.ticksPerSecond);
  }

  private sendState(line: Line, trail?: StateMessage["trail"]): void {
    // So that the next ticks start from this state for every page.
    this.flush();
    const { recording: _, ...snapshot } = this.run.snapshot();
    line.send({ type: "state", setup: this.setup, snapshot, commands: this.commands, trail });
  }

  private flush(hash?: string): void {
    const { tick } = this.run;
    if (tick === this.sentTick) return;
    const changes = this.unsent.length > 0 ? this.unsent : undefined;
    for (const line of this.lines) line.send({ type: "ticks", tick, changes, hash });
    this.unsent = [];
    this.sentTick = tick;
  }
}
