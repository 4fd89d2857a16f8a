import { randomBytes } from "node:crypto";
import { type Bot, createRun, encodeReplay, type Input, type Run, sampleInputs } from "@gridcade/render-loop";
import { inSeatOrder, unseated } from "../protocol/held.js";
import type { Change } from "../protocol/messages.js";
import type { Feed } from "./feed.js";
import { InputFeed } from "./input-feed.js";
import { InputQueue } from "./input-queue.js";
import type { Line } from "./player.js";
import { randomBot } from "./random-bot.js";
import type { Settings } from "./settings.js";
import { ViewFeed } from "./view-feed.js";

/** One match on the host. Its state stays in here: all that comes out is what its feed sends. */
export class HostedMatch {
  /** Nothing until the match is over, as it holds the seed. */
  replay?: string;
  private readonly seed: string;
  private readonly run: Run<unknown, object, unknown, unknown>;
  private readonly feed: Feed;
  /** What plays each seat. */
  private readonly sources: (InputQueue | Input<object> | Bot<object>)[];

  /** `count` is the match's number in its room, from 1. */
  constructor(
    private readonly settings: Settings,
    count: number,
  ) {
    const { game, setup, seed } = settings;
    // Too many to try against what a player has seen.
    this.seed = seed ? (count === 1 ? seed : `${seed}-${count}`) : randomBytes(16).toString("hex");
    this.run = createRun(game, { setup, seed: this.seed, record: true });
    this.feed = game.viewFor ? new ViewFeed(game, this.run) : new InputFeed(game, this.run, setup);
    this.sources = Array.from({ length: game.seats }, () => new InputQueue(game.ticksPerSecond));
  }

  /** Gives a connection the match, and its seat if it has one. */
  connect(line: Line, seat: number): void {
    if (seat in this.sources) this.sources[seat] = new InputQueue(this.settings.game.ticksPerSecond);
    this.feed.add(line, seat);
    if (this.replay !== undefined) line.send({ type: "replay", replay: this.replay });
  }

  disconnect(line: Line): void {
    this.feed.remove(line);
  }

  handToBot(seat: number): void {
    this.sources[seat] = this.settings.bot?.(seat, this.seed) ?? randomBot(this.settings.game, seat, this.seed);
  }

  give(seat: number, command: object): void {
    const source = this.sources[seat];
    if (source instanceof InputQueue) source.give(command);
  }

  change(seat: number, change: Change): void {
    const source = this.sources[seat];
    if (source instanceof InputQueue) source.change(change, this.run.tick);
  }

  repair(line: Line, tick: number): void {
    this.feed.repair?.(line, tick);
  }

  step(): void {
    const { run, sources } = this;
    const { game } = this.settings;
    const commands = sources.map((source) =>
      source instanceof InputQueue
        ? source.take(run.tick + 1)
        : unseated(sampleInputs(game, [source], run.state, run.tick)),
    );
    const events = run.step(inSeatOrder(commands));
    const outcomes = sources.map((_, seat) => game.outcome?.(run.state, seat));
    const isOver = outcomes.includes("won") || outcomes.every(Boolean);
    this.feed.afterTick(commands, events, isOver);
    if (isOver) this.replay = encodeReplay(run.replay());
  }
}
