import type { Run } from "@gridcade/render-loop";
import { type Commands, heldAfter, inSeatOrder, isSame, NONE } from "../protocol/held.js";
import type { SeatChange } from "../protocol/messages.js";
import type { EventLedger } from "./event-ledger.js";

export type AnyRun = Run<unknown, object, unknown, unknown>;

/** Two runs of one match: as far as the host has confirmed it, and on from there as this page predicts it. */
export class Timeline {
  predicted: AnyRun;
  /** This page's commands for the ticks that are not confirmed. */
  readonly own: Map<number, Commands> = new Map();
  /** The commands that each predicted tick was run with. */
  private readonly guesses = new Map<number, readonly Commands[]>();
  /** Each seat's commands on the last confirmed tick. */
  private latest: readonly Commands[];
  private events: unknown[] = [];

  constructor(
    public confirmed: AnyRun,
    commands: readonly Commands[],
    private readonly seat: number,
    private readonly ledger: EventLedger,
  ) {
    this.latest = commands;
    this.predicted = confirmed.fork();
  }

  /** The new events since the last call. */
  takeEvents(): unknown[] {
    return this.events.splice(0);
  }

  /** Runs one more tick, on which the other players are taken to hold what they last held. */
  predict(): void {
    const tick = this.predicted.tick + 1;
    const before = this.guesses.get(tick - 1) ?? this.latest;
    const guess = before.map((commands, seat) => (seat === this.seat && this.own.get(tick)) || heldAfter(commands));
    this.guesses.set(tick, guess);
    this.events.push(...this.ledger.admit(tick, this.predicted.step(inSeatOrder(guess))));
  }

  /** Takes the host's word up to a tick. Gives whether a guess was wrong, and the prediction was made again. */
  confirm(upTo: number, changes: readonly SeatChange[], afterEach: (run: AnyRun) => void): boolean {
    let isWrong = false;
    for (let tick = this.confirmed.tick + 1; tick <= upTo; tick++) {
      const changeOf = (seat: number): Commands | undefined =>
        changes.find((change) => change[0] === tick && change[1] === seat)?.[2];
      this.latest = this.latest.map((commands, seat) => changeOf(seat) ?? heldAfter(commands));
      const guess = this.guesses.get(tick);
      if (!isWrong && !(guess && this.latest.every((commands, seat) => isSame(commands, guess[seat] ?? NONE)))) {
        isWrong = true;
        this.ledger.rewind(tick);
      }
      const events = this.confirmed.step(inSeatOrder(this.latest));
      if (isWrong) this.events.push(...this.ledger.admit(tick, events));
      this.guesses.delete(tick);
      this.own.delete(tick);
      afterEach(this.confirmed);
    }
    if (isWrong) this.replayTo(this.predicted.tick);
    return isWrong;
  }

  /** Goes on from a state that the host has sent. */
  replace(run: AnyRun, commands: readonly Commands[]): void {
    // What was predicted for the ticks that this skips may yet be to come.
    this.ledger.rewind(this.confirmed.tick + 1);
    [this.confirmed, this.latest] = [run, commands];
    for (const tick of this.own.keys()) if (tick <= run.tick) this.own.delete(tick);
    this.replayTo(this.predicted.tick);
  }

  /** Rewinds to the last confirmed tick, and predicts again from there. */
  replayTo(tick: number): void {
    this.guesses.clear();
    this.predicted = this.confirmed.fork();
    while (this.predicted.tick < tick) this.predict();
  }
}
