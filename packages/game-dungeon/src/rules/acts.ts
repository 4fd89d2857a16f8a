import { takeDie } from "./dice.js";
import type { Emit } from "./events.js";
import { feed, heal, hurt, recruit } from "./flock.js";
import { isTrap, type Luck, type Prize } from "./kinds.js";
import { makeNoise } from "./monsters.js";
import { MOST_CREATURES } from "./numbers.js";
import { type Creature, flockOf, type State, type Thing } from "./state.js";
import { spring } from "./traps.js";
import { targetOf, verbFor } from "./verbs.js";
import { distance, least } from "./walking.js";

/** A creature has finished its verb on a thing: this is what comes of it. */
export function act(state: State, creature: Creature, thing: Thing, emit: Emit): void {
  const { floor, numbers } = state;
  const { kind, x, y } = thing;
  if (kind === "cage" && state.keepsCages && state.creatures.length >= MOST_CREATURES) {
    emit({ type: "full", x, y, creature: creature.id });
    return;
  }
  const { name, knack } = verbFor(creature.kind, targetOf(kind));
  const luck = knack === undefined ? "fair" : takeDie(state, { creature, on: kind, at: thing, knack }, emit);
  const done = { x, y, creature: creature.id };
  const give = (prize: Prize, to: Creature): void => emit({ type: "prize", prize, x: to.x, y: to.y, creature: to.id });
  const clear = (): void => {
    floor.things = floor.things.filter((other) => other !== thing);
  };

  if (isTrap(kind)) {
    if (luck === "bad") spring(state, thing, creature, luck, emit);
    else {
      clear();
      emit({ type: "disarm", ...done });
    }
    return;
  }
  thing.uses--;
  switch (kind) {
    case "door":
      floor.stirred = true;
      emit({ type: "door", ...done });
      if (name === "kick") makeNoise(state, thing, emit);
      break;
    case "rubble":
      clear();
      emit({ type: "dig", ...done });
      break;
    case "mushroom":
      emit({ type: "mushroom", ...done });
      if (name === "munch") feed(state, creature, numbers.hunger.bite);
      break;
    case "food":
      clear();
      emit({ type: "eat", ...done });
      if (name === "gobble") {
        feed(state, creature, 1);
        heal(creature, creature.maxHealth);
        give("heal", creature);
      } else serve(state, thing, name === "cook" ? 1 : 0.75, give);
      break;
    case "lure":
      clear();
      emit({ type: "lure", ...done });
      hurt(state, creature, numbers.harm.lure[luck], kind, emit);
      if (luck !== "great") makeNoise(state, thing, emit);
      break;
    case "chest":
      emit({ type: "chest", ...done });
      hurt(state, creature, numbers.harm.chest[luck], kind, emit);
      if (luck === "fair") serve(state, thing, 0.5, give);
      if (luck === "great") treasure(state, give);
      break;
    case "shrine":
      emit({ type: "shrine", ...done });
      for (const each of numbers.shrine[luck] > 0 ? flockOf(state) : []) {
        heal(each, numbers.shrine[luck]);
        give("heal", each);
      }
      break;
    case "cage":
      emit({ type: "cage", ...done });
      free(state, thing, luck, give);
      break;
  }
}

type Give = (prize: Prize, to: Creature) => void;

function serve(state: State, table: Thing, meals: number, give: Give): void {
  const { meal, reach } = state.numbers.hunger;
  for (const creature of flockOf(state)) {
    if (distance(creature, table) > reach) continue;
    feed(state, creature, meal * meals);
    give("food", creature);
  }
}

/** A blade for the best fighter who has none; then, a heart more and a cure for the weakest. */
function treasure(state: State, give: Give): void {
  const flock = flockOf(state);
  const unarmed = flock.find(({ kind, blade }) => kind === "brute" && blade === 0);
  const winner = unarmed ?? least(flock, ({ health, maxHealth }) => health - maxHealth);
  if (!winner) return;
  if (unarmed) winner.blade++;
  else winner.health = ++winner.maxHealth;
  give(unarmed ? "blade" : "heart", winner);
}

/** On bad luck the captive bolts, as it does from a flock that is full. */
function free(state: State, cage: Thing, luck: Luck, give: Give): void {
  if (luck === "bad" || !cage.captive || state.creatures.length >= MOST_CREATURES) return;
  const captive = recruit(state, cage.captive, cage);
  if (luck === "fair") captive.health = Math.ceil(captive.health / 2);
  state.floor.stirred = true;
  give("recruit", captive);
}
