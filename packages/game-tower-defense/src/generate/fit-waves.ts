import type { Level, Spawn } from "@gridcade/tdl-parser";
import { type Defence, rehearseOn } from "../bot/rehearsal.js";
import type { Grade } from "./difficulties.js";
import type { Beat } from "./outline.js";
import { waveOf } from "./themes.js";

/** Between these lies the health that a defence stops, for each gold piece that it is worth. */
const HEALTH_PER_GOLD = { least: 0.7, most: 12 };
/** The bisection ends when its bounds are within this ratio. */
const PRECISION = 1.12;

/** Sizes each wave in turn, by bisection, to the most that the bot holds with the towers that the earlier ones paid for. */
export function fitWaves(
  level: Level,
  beats: readonly Beat[],
  { margin, seconds }: Grade,
  onWave: () => void,
): Spawn[][] {
  const rehearse = rehearseOn(level);
  let defence: Defence = { towers: [], gold: level.money };
  let heaviest = 0;
  return beats.map(({ theme, tension, growth }) => {
    function mostHeld(held: number, lost: number, toughness: number, livesToLose: number): number {
      if (lost <= held * PRECISION) return held;
      const health = Math.sqrt(held * lost);
      return rehearse({ defence, waves: [waveOf(theme, health, seconds)], toughness, livesToLose })
        ? mostHeld(health, lost, toughness, livesToLose)
        : mostHeld(held, health, toughness, livesToLose);
    }
    const toughness = margin / tension;
    const worth = defence.towers.reduce((sum, { spent }) => sum + spent, defence.gold) / toughness;
    const most = Math.min(worth * HEALTH_PER_GOLD.most, heaviest > 0 ? heaviest * growth.most : Infinity);
    const comfortable = mostHeld(Math.min(most, worth * HEALTH_PER_GOLD.least), most, toughness, 0);
    // A wave that finds the bot's weak spot, as fliers do among bombs, would be a handful. It may cost some lives instead.
    const health = mostHeld(comfortable, heaviest * growth.least, margin, Math.floor(level.life / 5));
    const wave = waveOf(theme, health, seconds);
    heaviest = Math.max(heaviest, health);
    defence = rehearse({ defence, waves: [wave], toughness: margin, livesToLose: wave.length }) ?? defence;
    onWave();
    return wave;
  });
}
