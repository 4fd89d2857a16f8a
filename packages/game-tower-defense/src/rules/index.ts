export { type Command, earlyBonus, type Order, refusalOf } from "./commands.js";
export type { GameEvent, Refusal } from "./events.js";
export { fingerprintOf } from "./fingerprint.js";
export { starsOf, towerDefense, upcomingWave } from "./game.js";
export { kindOf } from "./monsters.js";
export {
  MONSTER_KINDS,
  type MonsterKind,
  NUMBERS,
  type Numbers,
  TICKS_PER_SECOND,
  TOWER_KINDS,
  type TowerKind,
  TRACKS,
  type Track,
} from "./numbers.js";
export { walkRoad } from "./road.js";
export { type Setup, setupFor } from "./setup.js";
export { type Monster, type Shot, type State, TARGETINGS, type Targeting, type Tower } from "./state.js";
export { groundAt, plantAt, towerAt } from "./terrain.js";
export { figuresOf, NEW_TOWER, refundOf, upgradeCost } from "./tower-figures.js";
export type { World } from "./world.js";
