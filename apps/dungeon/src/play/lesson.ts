import {
  distance,
  frontierOf,
  type GameEvent,
  least,
  luckOf,
  type SeatView,
  type ThingKind,
} from "@gridcade/game-dungeon/rules";
import type { Point } from "@gridcade/game-kit";
import { computed, type ReadonlySignal, signal } from "@preact/signals";

export type Topic =
  "walk" | "burn" | "chest" | "select" | "gather" | "explore" | "fight" | "wait" | "food" | "stairs" | "follow";

/** What the game did, or the player. */
type Deed = GameEvent["type"] | "order" | "select" | "gather";

interface Step {
  readonly topic: Topic;
  readonly at?: Point;
}

/** In cells: what is further off than this is not yet worth a word, or no longer. */
const NEAR = 7;

/** Says one thing at a time on a floor that teaches. It goes by what is in sight, so no order of play can lose it. */
export class Lesson {
  private readonly deeds = signal<ReadonlySet<Deed>>(new Set());
  readonly skipped = signal(false);
  readonly step = computed(() => {
    const view = this.view.value;
    if (!view.lesson || this.skipped.value) return undefined;
    return teach(view, this.deeds.value, this.isWholeFlock());
  });

  constructor(
    private readonly view: ReadonlySignal<SeatView>,
    private readonly isWholeFlock: () => boolean,
  ) {}

  has(deed: Deed): boolean {
    return this.deeds.value.has(deed);
  }

  note(deed: Deed): void {
    if (!this.deeds.peek().has(deed)) this.deeds.value = new Set([...this.deeds.peek(), deed]);
  }
}

/** Free floor a short walk from the flock, and toward the chest that comes next. */
function firstStep({ creatures, things, cells, width }: SeatView): Point | undefined {
  const chest = things.find(({ kind }) => kind === "chest");
  const isFree = (at: Point): boolean =>
    things.every((thing) => distance(thing, at) > 0) && creatures.every((creature) => distance(creature, at) > 1);
  const floor = [...cells].flatMap((cell, i) => (cell === "." ? [{ x: i % width, y: Math.floor(i / width) }] : []));
  const [leader] = creatures;
  return leader && least(floor.filter(isFree), (at) => 2 * distance(at, leader) + (chest ? distance(at, chest) : 0));
}

function teach(view: SeatView, done: ReadonlySet<Deed>, wholeFlock: boolean): Step {
  const away = (at: Point): number => Math.min(...view.creatures.map((creature) => distance(creature, at)));
  const near = (kind: ThingKind, reach = NEAR): Point | undefined =>
    least(
      view.things.filter((thing) => thing.kind === kind && thing.uses > 0 && away(thing) <= reach),
      away,
    );
  const isLow = luckOf(view.dice[0] ?? 6) === "bad";
  const [mushroom, chest, food, stairs] = [near("mushroom"), near("chest"), near("food"), near("stairs", 99)];
  const monster = least(view.monsters, away);

  if (view.lastCall !== undefined) return { topic: "follow" };
  if (!done.has("order") && view.diceTaken === 0) return { topic: "walk", at: firstStep(view) };
  if (monster && !monster.asleep) return { topic: "fight", at: monster };
  if (chest && !done.has("chest"))
    return isLow && mushroom ? { topic: "burn", at: mushroom } : { topic: "chest", at: chest };
  if (!done.has("select") && !done.has("door") && !monster) return { topic: "select" };
  if (!wholeFlock && !done.has("gather")) return { topic: "gather" };
  if (monster) return isLow && mushroom ? { topic: "wait", at: mushroom } : { topic: "fight", at: monster };
  if (food && !done.has("eat")) return { topic: "food", at: food };
  return stairs ? { topic: "stairs", at: stairs } : { topic: "explore", at: least(frontierOf(view), away) };
}
