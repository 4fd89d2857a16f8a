import { callNextWave, nextWave, type WaveState } from "@gridcade/wave-scheduler";
import type { Emit, Refusal } from "./events.js";
import { TICKS_PER_SECOND, type TowerKind, type Track } from "./numbers.js";
import { tileKey } from "./road.js";
import { type Cast, castSpell, refusalOfCast } from "./spells.js";
import type { State, Targeting, Tower } from "./state.js";
import { groundAt, plantAt, towerAt } from "./terrain.js";
import { NEW_TOWER, refundOf, upgradeCost } from "./tower-figures.js";
import { refusalOfUndo, remember, undo } from "./undo.js";
import type { World } from "./world.js";

type OnTile<Fields> = Readonly<Fields & { x: number; y: number }>;

type Work =
  | OnTile<{ type: "build"; tower: TowerKind }>
  | OnTile<{ type: "upgrade"; track: Track }>
  | OnTile<{ type: "aim"; targeting: Targeting }>
  | OnTile<{ type: "sell" }>
  | OnTile<{ type: "clear-tree" }>;

export type Order = Work | Cast | { readonly type: "call-wave" } | { readonly type: "undo" };

/** With `hold`, a tick carries out its orders and lets no time pass: this is how one builds during a pause. */
export type Command = Order | { readonly type: "hold" };

/** The gold for calling the next wave with so many monsters on the road. */
export function bonusForCalling({ numbers, script }: World, waves: WaveState, monsters: number): number {
  const seconds = Math.floor(nextWave(script, waves)?.startsIn ?? numbers.laterBreak);
  return seconds * numbers.earlyGoldPerSecond + monsters * numbers.earlyGoldPerMonster;
}

/** The gold for calling the next wave now. */
export function earlyBonus(state: State): number {
  return bonusForCalling(state.world, state.waves, state.monsters.length);
}

/** Why the rules would turn an order down, if they would. The page and the bot ask this too. */
export function refusalOf(state: State, order: Order): Refusal | undefined {
  if (state.outcome !== "playing") return "game-over";
  const { numbers, script } = state.world;
  if (order.type === "call-wave") return nextWave(script, state.waves)?.callable ? undefined : "no-wave";
  if (order.type === "cast") return refusalOfCast(state, order);
  if (order.type === "undo") return refusalOfUndo(state);

  const paying = (cost: number): Refusal | undefined => (cost > state.gold ? "no-gold" : undefined);
  const tower = towerAt(state, order.x, order.y);
  const tree = plantAt(state, order.x, order.y) === "tree";
  if (order.type === "clear-tree") return tree ? paying(numbers.treeCost) : "no-tree";
  if (order.type === "build") {
    if (groundAt(state.world, order.x, order.y) !== "grass") return "not-grass";
    return tower ? "occupied" : tree ? "tree" : paying(numbers.towers[order.tower].price);
  }
  if (!tower) return "no-tower";
  if (order.type !== "upgrade") return undefined;
  const cost = upgradeCost(numbers, tower, order.track);
  return cost === undefined ? "maxed" : paying(cost);
}

export function carryOut(state: State, order: Order, emit: Emit): void {
  const reason = refusalOf(state, order);
  if (reason) {
    emit({ type: "refused", reason });
  } else if (order.type === "call-wave") {
    const gold = earlyBonus(state);
    state.gold += gold;
    callNextWave(state.world.script, state.waves);
    emit({ type: "wave-called", gold });
  } else if (order.type === "cast") {
    castSpell(state, order, emit);
  } else if (order.type === "undo") {
    undo(state, emit);
  } else {
    workOnTile(state, order, emit);
  }
}

function workOnTile(state: State, order: Work, emit: Emit): void {
  const { numbers, board } = state.world;
  const { x, y } = order;
  const { time } = state;
  const tower = towerAt(state, x, y) as Tower;
  switch (order.type) {
    case "build": {
      const { price } = numbers.towers[order.tower];
      state.gold -= price;
      state.towers.push({
        id: state.nextId++,
        kind: order.tower,
        x,
        y,
        levels: { ...NEW_TOWER },
        targeting: "first",
        spent: price,
        charge: TICKS_PER_SECOND,
        firedAt: -TICKS_PER_SECOND,
        facesLeft: false,
      });
      remember(state, { type: "build", x, y, time, cost: price });
      emit({ type: "built", x, y });
      break;
    }
    case "upgrade": {
      const cost = upgradeCost(numbers, tower, order.track) as number;
      state.gold -= cost;
      tower.spent += cost;
      tower.levels[order.track]++;
      remember(state, { type: "upgrade", x, y, time, cost, track: order.track });
      emit({ type: "upgraded", x, y });
      break;
    }
    case "aim":
      tower.targeting = order.targeting;
      break;
    case "sell": {
      const gold = refundOf(numbers, tower);
      state.gold += gold;
      state.towers = state.towers.filter((other) => other !== tower);
      remember(state, { type: "sell", x, y, time, cost: -gold, tower });
      emit({ type: "sold", x, y, gold });
      break;
    }
    case "clear-tree":
      state.gold -= numbers.treeCost;
      state.felled.push(tileKey(board, x, y));
      remember(state, { type: "clear-tree", x, y, time, cost: numbers.treeCost });
      emit({ type: "tree-cleared", x, y });
  }
}
