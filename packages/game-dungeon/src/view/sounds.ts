import type { GameEvent, SeatView, SeenCreature } from "../rules/index.js";

/** The stairs are heard to count down their last seconds. */
const LAST_SECONDS = 10;
const HUNGRY = 25;

export function isHungry({ belly }: SeenCreature): boolean {
  return belly < HUNGRY;
}

/** The name of the effect that an event makes. Each kind of creature and of monster has a voice of its own. */
export function soundOf(event: GameEvent, creatures: readonly SeenCreature[]): string {
  if (event.type === "die") return `die-${event.luck}`;
  if (event.type === "wake") return `wake-${event.monster}`;
  if (event.type === "death") return `death-${event.kind}`;
  if (!("creature" in event)) return event.type;
  const kind = creatures.find(({ id }) => id === event.creature)?.kind ?? "glutton";
  return ["door", "hurt", "panic", "forget"].includes(event.type) ? `${event.type}-${kind}` : event.type;
}

/** The warning that goes with a change for which the rules have no event. */
export function warningOf(before: SeatView, view: SeatView): string | undefined {
  const { lastCall = 0, creatures } = view;
  const straggling = creatures.some(({ below }) => !below);
  if (straggling && lastCall > 0 && lastCall <= LAST_SECONDS && lastCall !== before.lastCall) return "countdown";
  const wasFed = ({ id }: SeenCreature): boolean => before.creatures.some((was) => was.id === id && !isHungry(was));
  return creatures.some((creature) => isHungry(creature) && wasFed(creature)) ? "belly" : undefined;
}
