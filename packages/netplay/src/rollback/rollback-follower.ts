import { createRun } from "@gridcade/render-loop";
import type { Follower, Surroundings } from "../client/follower.js";
import { InputSender } from "../client/input-sender.js";
import { SPECTATOR } from "../game.js";
import { MOST_COMMANDS_A_TICK, type StateMessage, type TicksMessage, type ViewMessage } from "../protocol/messages.js";
import { DriftWatch } from "./drift-watch.js";
import { defaultEventKey, EventLedger } from "./event-ledger.js";
import { Pacer } from "./pacer.js";
import { type AnyRun, Timeline } from "./timeline.js";

/** With no word from the host, the page predicts this far and then stands still. */
const MOST_PREDICTED_SECONDS = 1.5;
/** Ticks further back than this are caught up with the keys as they were, and the player is not asked. */
const CATCH_UP_SECONDS = 0.25;
/** Input waits a frame once a round trip takes the first of these, and two at the second: a little less to take back. */
const DELAY_STEPS_MS = [100, 400];
/** Ample for the last of a backlog to leave the page. */
const SENDING_MS = 250;
const FRAME_SECONDS = 1 / 60;

/**
 * A match with no secrets. The page runs ahead of the host by a round trip, so that its commands arrive before their
 * tick is played there.
 */
export class RollbackFollower implements Follower {
  private timeline?: Timeline;
  private readonly ledger: EventLedger;
  private readonly pacer: Pacer;
  private readonly sender: InputSender;
  private readonly watch = new DriftWatch();
  private readonly given: object[] = [];
  /** The last tick that the player has been asked about. */
  private sampled = 0;
  /** When a command was last seen waiting, overdue, to be sent. */
  private behindAt = 0;
  /** The host had had all that this page sent before this time, when it last told of its ticks. */
  private heardUpTo = 0;
  private endedAt?: number;

  constructor(private readonly page: Surroundings) {
    this.ledger = new EventLedger(
      (event) => page.game.eventKey?.(event) ?? defaultEventKey(event),
      page.now,
      page.game.ticksPerSecond,
    );
    this.pacer = new Pacer(page.rate);
    this.sender = new InputSender(page.game.ticksPerSecond, page.send);
  }

  get view(): unknown {
    return this.timeline?.predicted.state;
  }

  get tick(): number {
    return this.timeline?.predicted.tick ?? 0;
  }

  /** After the end it grows on, so that the last effects play out. */
  get fraction(): number {
    const { endedAt, page, pacer, tick } = this;
    return endedAt === undefined ? Math.max(0, pacer.position - tick) : 1 + (page.now() - endedAt) * page.rate;
  }

  get inputDelay(): number {
    const frames = DELAY_STEPS_MS.filter((step) => this.page.pings.usual >= step).length;
    return Math.round(frames * FRAME_SECONDS * this.page.game.ticksPerSecond);
  }

  get predicted(): number {
    return this.tick - (this.timeline?.confirmed.tick ?? 0);
  }

  hear(message: ViewMessage | StateMessage | TicksMessage): boolean {
    return message.type === "state" ? this.load(message) : message.type === "ticks" && this.confirm(message);
  }

  reconnected(): void {
    this.pacer.pause();
    // The host has forgotten them too.
    this.timeline?.own.clear();
  }

  advance(playing: boolean): void {
    const { timeline, page, pacer } = this;
    if (!timeline || !playing || this.endedAt !== undefined) {
      pacer.pause();
      return;
    }
    const { ticksPerSecond } = page.game;
    const plays = page.seat !== SPECTATOR;
    const delay = this.inputDelay;
    const lead = plays ? page.pings.slow * page.rate + this.sender.wait + 2 - delay : 0;
    pacer.advance(page.now(), lead, timeline.confirmed.tick + Math.ceil(MOST_PREDICTED_SECONDS * ticksPerSecond));
    while (this.tick + 1 <= pacer.position) {
      if (plays && pacer.position - this.tick <= 2 + CATCH_UP_SECONDS * ticksPerSecond) this.sample(timeline, delay);
      timeline.predict();
      page.show(this.view, timeline.takeEvents());
    }
  }

  give(command: object): void {
    this.given.push(JSON.parse(JSON.stringify(command)));
  }

  end(): void {
    this.endedAt ??= this.page.now();
    this.timeline?.replayTo(0);
    if (this.timeline) this.page.show(this.view, []);
  }

  /** Usually one tick's commands: two as the delay grows, and none as it shrinks. */
  private sample(timeline: Timeline, delay: number): void {
    this.sampled = Math.max(this.sampled, this.tick);
    while (this.sampled <= this.tick + delay) {
      const sampled = this.page.sample(this.view, this.sampled++).slice(0, MOST_COMMANDS_A_TICK);
      const commands = [...this.given.splice(0, MOST_COMMANDS_A_TICK - sampled.length), ...sampled];
      timeline.own.set(this.sampled, commands);
      this.sender.give(this.sampled, commands, this.page.pings.isStalled(this.page.now()));
    }
  }

  private settleEvents(confirmed: number): void {
    if (this.sender.isBehind(Math.max(confirmed, this.sampled))) this.behindAt = this.page.now();
    // Not what the latest ping says: these ticks may have been played before it came.
    this.ledger.settle(confirmed, this.heardUpTo > this.behindAt + SENDING_MS ? this.heardUpTo : 0);
    this.heardUpTo = this.page.pings.heardUpTo;
  }

  private load({ setup, snapshot, commands, trail }: StateMessage): boolean {
    const { page } = this;
    let run: AnyRun;
    try {
      run = createRun(page.game, { setup, snapshot: snapshot as never });
    } catch {
      return false;
    }
    if (commands.length !== page.game.seats) return false;
    if (this.timeline) this.timeline.replace(run, commands);
    else this.timeline = new Timeline(run, commands, page.seat, this.ledger);
    if (this.endedAt !== undefined) this.timeline.replayTo(0);
    this.pacer.heard(run.tick, page.now());
    page.show(this.view, this.timeline.takeEvents());
    const drift = this.watch.repaired(trail);
    if (drift) page.onDrift(drift);
    return true;
  }

  private confirm({ tick, changes = [], hash }: TicksMessage): boolean {
    const { timeline, page, watch } = this;
    const { ticksPerSecond, save } = page.game;
    const from = timeline?.confirmed.tick ?? tick;
    if (!timeline || tick <= from || tick - from > Math.ceil(ticksPerSecond)) return false;
    const rewound = timeline.confirm(tick, changes, (run) => watch.note(run.tick, save(run.state)));
    this.pacer.heard(tick, page.now());
    this.settleEvents(tick);
    if (rewound) page.show(this.view, timeline.takeEvents());
    if (hash === undefined) return true;
    watch.check(tick, hash);
    // At each hash until it is answered, as the host may have refused it for its rate.
    if (watch.failedAt !== undefined) page.send({ type: "drift", tick: watch.failedAt });
    return true;
  }
}
