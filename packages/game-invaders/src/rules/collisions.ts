import { type Box, createPairFinder, sweep } from "@gridcade/grid-collision";
import { scoreKill } from "./enemies.js";
import type { Emit } from "./events.js";
import { loseShip } from "./ship.js";
import { type Body, type Bonus, centreOf, craftsOf, type Enemy, isFlying, type State } from "./state.js";

/** One of the player's things meets an enemy or a bonus, `time` of the way through the tick. */
interface Contact {
  readonly time: number;
  readonly own: Body;
  readonly other: Enemy | Bonus;
}

// Scratch: it is filled afresh on each tick.
const finder = createPairFinder();

export function resolveCollisions(state: State, emit: Emit): void {
  const flying = craftsOf(state).filter((craft) => isFlying(state, craft));
  const beams = flying.filter(({ beam }) => beam > 0).map(({ ship }) => beamOf(ship, state));
  const own = [...state.lasers, ...flying.map(({ ship }) => ship), ...beams];
  const gone = new Set<Body>();

  for (const { own: thing, other } of findContacts(own, [...state.enemies, ...state.bonuses])) {
    if (gone.has(thing) || gone.has(other) || state.lives === 0) continue;
    const craft = flying.find(({ ship }) => ship === thing);
    if (!("look" in other)) {
      if (!craft) continue;
      catchBonus(state, other.kind, centreOf(other), emit);
    } else if (craft) {
      if (craft.shield > 0) continue;
      gone.add(thing);
      loseShip(state, craft, emit);
    } else {
      // What has not come into sight cannot be shot.
      if (other.y + other.height <= 0) continue;
      if (!beams.includes(thing)) gone.add(thing);
      scoreKill(state, other, emit);
    }
    gone.add(other);
  }

  if (gone.size === 0) return;
  const remains = (body: Body): boolean => !gone.has(body);
  state.enemies = state.enemies.filter(remains);
  state.lasers = state.lasers.filter(remains);
  state.bonuses = state.bonuses.filter(remains);
}

function beamOf(ship: Body, { numbers }: State): Body {
  const { width } = numbers.beam;
  const inset = (ship.width - width) / 2;
  return { id: 0, x: ship.x + inset, previousX: ship.previousX + inset, y: 0, previousY: 0, width, height: ship.y };
}

/** In the order in which they happen. Each body is followed along its whole move, so nothing tunnels. */
function findContacts(own: readonly Body[], others: readonly (Enemy | Bonus)[]): Contact[] {
  const contacts: Contact[] = [];
  finder.clear();
  for (const { x, y, previousX, previousY, width, height } of [...own, ...others]) {
    finder.add(
      Math.min(x, previousX),
      Math.min(y, previousY),
      width + Math.abs(x - previousX),
      height + Math.abs(y - previousY),
    );
  }
  finder.forEachPair((first, second) => {
    const [a, b] = [own[first], others[second - own.length]];
    if (!a || !b) return;
    const time = sweep(
      before(a),
      a.x - a.previousX - (b.x - b.previousX),
      a.y - a.previousY - (b.y - b.previousY),
      before(b),
    );
    if (time <= 1) contacts.push({ time, own: a, other: b });
  });
  return contacts.sort((a, b) => a.time - b.time || a.own.id - b.own.id || a.other.id - b.other.id);
}

function before({ previousX, previousY, width, height }: Body): Box {
  return { x: previousX, y: previousY, width, height };
}

export function catchBonus(state: State, kind: Bonus["kind"], { x, y }: { x: number; y: number }, emit: Emit): void {
  if (kind === "life") state.lives++;
  else state.beams = Math.min(state.numbers.beam.stock, state.beams + 1);
  emit({ type: `caught-${kind}`, x, y });
}
