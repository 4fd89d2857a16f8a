import { overlaps } from "@gridcade/grid-collision";
import { chance, nextInt } from "@gridcade/random";
import { advanceRamp } from "@gridcade/wave-scheduler";
import type { Emit } from "./events.js";
import { TICKS_PER_SECOND } from "./numbers.js";
import { bodyAt, centreOf, type Enemy, type State } from "./state.js";

/** Invaders appear within this many of their own heights above the screen, this far from each other. */
const ROWS = 4;
const GAP = 6;
const TRIES = 12;
/** No more fit above the screen. */
const LARGEST_BATCH = 60;

/** From 1. Each step of the ramp, where more invaders come and sooner, begins a wave. In Arcade, the stage. */
export function waveOf({ numbers, score, arcade }: State): number {
  if (arcade) return arcade.stage;
  const { stages, beyond } = numbers.ramp;
  const later = stages.slice(1).filter((stage) => stage.score <= score).length;
  return 1 + later + Math.max(0, Math.floor((score - (stages.at(-1)?.score ?? 0)) / beyond.every));
}

export function spawnInvaders(state: State): void {
  for (const size of advanceRamp(state.numbers.ramp, state.ramp, 1 / TICKS_PER_SECOND, state.score)) {
    // Only those near the top can be in a newcomer's way, and late in a game they are few of the whole.
    const high = state.enemies.filter(({ y }) => y < 2 * GAP);
    for (let left = nextInt(state.random, 1, Math.min(size, LARGEST_BATCH)); left > 0; left--) {
      const invader = placeInvader(state, high);
      if (!invader) continue;
      high.push(invader);
      state.enemies.push(invader);
    }
  }
}

/** All invaders fall at one speed, so those that start apart stay apart. With no room left, none appears. */
function placeInvader(state: State, others: readonly Enemy[]): Enemy | undefined {
  const { random, numbers } = state;
  const { width, height, looks, deserters } = numbers.invader;
  for (let tried = 0; tried < TRIES; tried++) {
    const x = nextInt(random, 0, Math.max(0, Math.floor(numbers.field.width - width)));
    const y = -height - nextInt(random, 0, Math.floor((ROWS - 1) * height));
    const room = { x: x - GAP, y: y - GAP, width: width + 2 * GAP, height: height + 2 * GAP };
    if (others.some((other) => overlaps(room, other))) continue;
    const body = bodyAt(state.nextId++, { x: x + width / 2, y: y + height / 2 }, numbers.invader);
    return {
      kind: "invader",
      look: nextInt(random, 0, looks - 1),
      deserters: nextInt(random, 0, deserters),
      // Last, or V8 would give each invader a hidden class of its own.
      ...body,
    };
  }
  return undefined;
}

export function ejectDeserters(state: State, emit: Emit): void {
  const { random, numbers } = state;
  for (const invader of [...state.enemies]) {
    if (invader.deserters === 0 || invader.y < 0) continue;
    if (!chance(random, numbers.invader.ejectsPerSecond / TICKS_PER_SECOND)) continue;
    invader.deserters--;
    const body = bodyAt(state.nextId++, centreOf(invader), numbers.deserter);
    state.enemies.push({ kind: "deserter", look: 0, deserters: 0, ...body });
    emit({ type: "ejected", ...centreOf(invader) });
  }
}

/** Scores an enemy that the player shot, which may leave a bonus. */
export function scoreKill(state: State, enemy: Enemy, emit: Emit): void {
  const { random, numbers } = state;
  const { points } = numbers[enemy.kind];
  const wave = waveOf(state);
  state.score += points;
  emit({ type: "killed", points, kind: enemy.kind, look: enemy.look, ...centreOf(enemy) });
  if (waveOf(state) > wave) emit({ type: "next-wave", ...centreOf(enemy) });
  if (!chance(random, numbers.bonus.chance)) return;
  const kind = chance(random, numbers.bonus.beamShare) ? "beam" : "life";
  state.bonuses.push({ kind, ...bodyAt(state.nextId++, centreOf(enemy), numbers.bonus) });
}
