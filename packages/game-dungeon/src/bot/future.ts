import { type Bot, createRun } from "@gridcade/render-loop";
import { type Command, dungeon, type SeatView, SHEPHERD, type State, seatOf, viewFor } from "../rules/index.js";
import { createShepherd, type Temper } from "./shepherd.js";

/** In hearts. */
const WORTH = { life: 2, blade: 3, monsterHealth: 0.5 } as const;

/** Something to try: commands, and the ticks for which no other order follows. */
export interface Option {
  readonly commands: readonly Command[];
  readonly hold?: number;
}

/** A fork of an imagined state, in which a plain shepherd plays on. */
export class Future {
  readonly state: State;
  private readonly start: number;
  private readonly shepherd: Bot<Command, SeatView>;

  constructor(
    from: State,
    private readonly option: Option,
    private readonly temper: Temper,
  ) {
    this.state = createRun({ ...dungeon, init: () => from }, { setup: from, seed: from.seed }).fork().state;
    this.start = from.tick;
    this.shepherd = createShepherd(temper);
  }

  /** Plays until so many ticks after the fork. */
  playTo(ticks: number, afterEach?: (state: State) => void): this {
    const { state, start, option } = this;
    while (state.tick < start + ticks && state.outcome === "playing") {
      const since = state.tick - start - (option.hold ?? 0);
      // A view costs as much as a tick, so none is made between two looks.
      const looks = since >= 0 && since % this.temper.pause === 0;
      const orders = looks ? (this.shepherd.sample(viewFor(state, SHEPHERD), state.tick) ?? []) : [];
      const commands = state.tick === start ? [...option.commands, ...orders] : orders;
      dungeon.step(
        state,
        commands.map((command) => ({ seat: seatOf(command), ...command })),
        () => {},
      );
      afterEach?.(state);
    }
    return this;
  }

  /** How well the flock stands, in hearts. */
  worth(): number {
    const { creatures, floor } = this.state;
    let worth = 0;
    for (const { health, blade } of creatures) worth += WORTH.life + health + WORTH.blade * blade;
    for (const { health } of floor.monsters) worth -= WORTH.monsterHealth * health;
    return worth;
  }
}
