export { bossOf } from "./boss.js";
export { type Command, earlyBonus, type Order, refusalOf } from "./commands.js";
export type { GameEvent, Refusal } from "./events.js";
export { fingerprintOf } from "./fingerprint.js";
export { starsOf, towerDefense, upcomingWave } from "./game.js";
export { fullHealthOf } from "./monsters.js";
export {
  kindOf,
  MONSTER_KINDS,
  type MonsterKind,
  NUMBERS,
  type Numbers,
  POINTS,
  SPELLS,
  type Spell,
  TICKS_PER_SECOND,
  TOWER_KINDS,
  type TowerKind,
  TRACKS,
  type Track,
} from "./numbers.js";
export { rewindToWave, tickAtTime } from "./rewind.js";
export { walkRoad } from "./road.js";
export { scoreOf } from "./score.js";
export { comparedNumbers, type Options, type Setup, setupFor, spellsOf } from "./setup.js";
export { cooldownOf, refusalOfSpell } from "./spells.js";
export { type Monster, type Shot, type Source, type State, TARGETINGS, type Targeting, type Tower } from "./state.js";
export { groundAt, plantAt, towerAt } from "./terrain.js";
export { figuresOf, NEW_TOWER, refundOf, upgradeCost } from "./tower-figures.js";
export { nextUndo } from "./undo.js";
export type { Arrival, Rank } from "./waves.js";
export type { World } from "./world.js";
