import { hashState, type Run } from "@gridcade/render-loop";
import type { CheckedGame } from "../game.js";
import { type Commands, heldAfter, inSeatOrder, isSame, NONE } from "../protocol/held.js";
import { memberHashes } from "../protocol/member-hashes.js";
import type { SeatChange, StateMessage } from "../protocol/messages.js";
import type { Feed } from "./feed.js";
import type { Line } from "./player.js";

/** While no seat's commands change, pages predict rightly, and only wait to be told so. */
const MESSAGES_PER_SECOND = { withChanges: 20, without: 6 };
/** A page that reports a drift later than this many hashes is put right, but not told where it began. */
const CHECKPOINTS_KEPT = 8;

type AnyRun = Run<unknown, object, unknown, unknown>;

/** A tick whose hash was sent, and the commands from there to the next. */
interface Checkpoint {
  readonly run: AnyRun;
  readonly commands: (readonly Commands[])[];
}

/** For a game with no secrets: pages run the rules, and are sent the state once, then the commands and a hash a second. */
export class InputFeed implements Feed {
  private readonly lines = new Set<Line>();
  private readonly checkpoints: Checkpoint[];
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
    this.commands = commands;
    this.checkpoints.at(-1)?.commands.push(commands);
    if (isLast || tick % Math.ceil(ticksPerSecond) === 0) {
      if (this.checkpoints.push({ run: this.run.fork(), commands: [] }) > CHECKPOINTS_KEPT) this.checkpoints.shift();
      this.flush(hashState(memberHashes(this.game.save(state))));
    } else {
      const rate = MESSAGES_PER_SECOND[this.unsent.length > 0 ? "withChanges" : "without"];
      if (tick - this.sentTick >= ticksPerSecond / rate) this.flush();
    }
  }

  repair(line: Line, tick: number): void {
    const checkpoint = this.checkpoints.findLast(({ run }) => run.tick < tick);
    const again = checkpoint?.run.fork();
    const trail = checkpoint?.commands.map((commands) => {
      again?.step(inSeatOrder(commands));
      return [again?.tick ?? 0, memberHashes(this.game.save(again?.state))] as const;
    });
    this.sendState(line, trail ?? []);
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
