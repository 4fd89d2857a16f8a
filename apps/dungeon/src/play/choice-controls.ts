import { type Command, FLOCK_NAMES, least, type Relic, SHEPHERD } from "@gridcade/game-dungeon/rules";
import { computed, signal } from "@preact/signals";
import { assets } from "../app.js";
import { changeProgress, progress } from "../progress.js";
import type { ControlledBoard } from "./seat-controls.js";

/** The shepherd's picks from a row: a flock, a relic, or the die to swap. It also uses the relics. */
export class ChoiceControls {
  private readonly armed = signal(false);
  /** The place that the keys are on. */
  private readonly aimed = signal<number | undefined>(undefined);

  readonly isSwapping = computed(() => {
    const { relics, choice } = this.board.view.value;
    return this.armed.value && !choice && (relics?.charges.swap ?? 0) > 0;
  });
  /** By place. A die that is as good as the next is a gap. Empty when there is nothing to pick. */
  readonly options = computed((): readonly (Command | undefined)[] => {
    const { choice, dice, seat } = this.board.view.value;
    if (seat !== SHEPHERD) return [];
    if (choice?.of === "flock") return FLOCK_NAMES.map((flock) => ({ type: "muster", flock }));
    if (choice) return choice.offers.map(({ relic }) => ({ type: "take", relic }));
    return this.isSwapping.value
      ? dice.map((die, place) => (die === dice[0] ? undefined : { type: "swap", place }))
      : [];
  });
  /** None for a relic until a key asks, so that an order meant for the stairs takes none. */
  readonly place = computed(() => {
    const { choice, dice } = this.board.view.value;
    if (this.aimed.value !== undefined) return this.aimed.value;
    if (choice) return choice.of === "flock" ? FLOCK_NAMES.indexOf(progress.value.flock) : undefined;
    return least(this.places(), (place) => -(dice[place] ?? 0));
  });

  constructor(private readonly board: ControlledBoard) {}

  get isOpen(): boolean {
    return this.options.value.length > 0;
  }

  move(by: 1 | -1): void {
    const places = this.places();
    const from = places.indexOf(this.place.value ?? -1);
    this.aimed.value = from < 0 ? places[0] : places.at((from + by) % places.length);
  }

  confirm(): void {
    if (this.place.value === undefined) this.move(1);
    else this.take(this.place.value);
  }

  take(place: number): void {
    const command = this.options.value[place];
    if (!command) return void assets.sound.play("refuse");
    if (command.type === "muster") changeProgress({ flock: command.flock });
    this.cancel();
    this.board.send(command);
  }

  cancel(): void {
    [this.armed.value, this.aimed.value] = [false, undefined];
  }

  /** A swap asks which die, and used again takes the one that is lit. A full bank gives its die back. */
  use(relic: Relic): void {
    const { relics, choice, dice } = this.board.view.value;
    if (!relics || choice) return;
    const isFutile = relic === "swap" && dice.every((die) => die === dice[0]);
    if (relic === "bank" && relics.banked !== undefined) this.board.send({ type: "unbank" });
    else if (relics.charges[relic] === 0 || isFutile) assets.sound.play("refuse");
    else if (relic !== "swap") this.board.send({ type: relic });
    else if (this.isSwapping.value) this.confirm();
    else {
      [this.armed.value, this.aimed.value] = [true, undefined];
      assets.sound.play("draw");
    }
  }

  private places(): number[] {
    return this.options.value.flatMap((option, place) => (option ? [place] : []));
  }
}
