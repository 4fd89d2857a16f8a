import type { Level, Spawn } from "@gridcade/tdl-parser";
import type { Edit } from "./level-document.js";
import { type Group, groupOf, holds } from "./place.js";

/** So many monsters of one kind, `gap` seconds apart. */
export interface Batch {
  readonly id: number;
  readonly count: number;
  readonly gap: number;
}

interface Timed {
  readonly spawn: Spawn;
  readonly time: number;
  readonly chosen: boolean;
}

/** When each monster appears, in seconds from the start of its wave. */
export function timesOf(wave: readonly Spawn[]): number[] {
  let time = 0;
  return wave.map(({ delay }) => (time += delay));
}

function timed(level: Level, wave: number, group?: Group): Timed[] {
  const spawns = level.waves[wave] ?? [];
  const times = timesOf(spawns);
  return spawns.map((spawn, index) => ({
    spawn,
    time: times[index] as number,
    chosen: holds(group, index),
  }));
}

/** Puts a wave's monsters in order of time, and selects the chosen ones. */
function schedule(level: Level, wave: number, monsters: readonly Timed[]): Edit {
  const ordered = monsters.toSorted((a, b) => (Math.abs(a.time - b.time) < 1e-9 ? 0 : a.time - b.time));
  const spawns = ordered.map(({ spawn, time }, index) => {
    const delay = Math.max(0, time - (ordered[index - 1]?.time ?? 0));
    // Sums of decimals have rounding errors, which must neither change a delay nor show in a new one.
    return Math.abs(delay - spawn.delay) < 1e-9 ? spawn : { id: spawn.id, delay: Number(delay.toFixed(6)) };
  });
  const group = groupOf(ordered, ({ chosen }) => chosen);
  return { level: { ...level, waves: level.waves.with(wave, spawns) }, place: { wave, group } };
}

export function addWave(level: Level, after: number, { id, count, gap }: Batch): Edit {
  const spawns = Array.from({ length: count }, () => ({ id, delay: gap }));
  return { level: { ...level, waves: level.waves.toSpliced(after + 1, 0, spawns) }, place: { wave: after + 1 } };
}

export function duplicateWave(level: Level, wave: number): Edit {
  const waves = level.waves.toSpliced(wave + 1, 0, level.waves[wave] as Spawn[]);
  return { level: { ...level, waves }, place: { wave: wave + 1 } };
}

export function swapWaves(level: Level, wave: number, other: number): Edit {
  const waves = level.waves.with(wave, level.waves[other] as Spawn[]).with(other, level.waves[wave] as Spawn[]);
  return { level: { ...level, waves }, place: { wave: other } };
}

export function removeWave(level: Level, wave: number): Edit {
  const waves = level.waves.toSpliced(wave, 1);
  return { level: { ...level, waves }, place: { wave: Math.min(wave, waves.length - 1) } };
}

/** From the time `from`, or else after the wave's last monster. */
export function addMonsters(level: Level, wave: number, { id, count, gap }: Batch, from?: number): Edit {
  const present = timed(level, wave);
  const first = from ?? (present.at(-1)?.time ?? 0) + gap;
  const spawn = { id, delay: gap };
  const added = Array.from({ length: count }, (_, index) => ({ spawn, time: first + index * gap, chosen: true }));
  return schedule(level, wave, [...present, ...added]);
}

/** The others keep their times, and may be overtaken. */
export function moveMonsters(level: Level, wave: number, group: Group, seconds: number): Edit {
  const monsters = timed(level, wave, group);
  const by = Math.max(seconds, -(monsters[group.first]?.time ?? 0));
  const moved = monsters.map((monster) => (monster.chosen ? { ...monster, time: monster.time + by } : monster));
  return schedule(level, wave, moved);
}

/** The others keep their times. A wave goes with its last monster. */
export function removeMonsters(level: Level, wave: number, group: Group): Edit {
  const left = timed(level, wave, group).filter(({ chosen }) => !chosen);
  if (left.length === 0) return removeWave(level, wave);
  const next = Math.min(group.first, left.length - 1);
  return { ...schedule(level, wave, left), place: { wave, group: { first: next, last: next } } };
}

export function changeMonsters(level: Level, wave: number, group: Group, change: Partial<Spawn>): Edit {
  const spawns = timed(level, wave, group).map(({ spawn, chosen }) => (chosen ? { ...spawn, ...change } : spawn));
  return { level: { ...level, waves: level.waves.with(wave, spawns) }, place: { wave, group } };
}
