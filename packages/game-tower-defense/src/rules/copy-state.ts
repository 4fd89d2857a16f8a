import type { Monster, Shot, State, Tower } from "./state.js";

// Each is written out in the order that the rules make it. A spread gives an object of another hidden class, and a
// mix of the two slows every tick.

function copyMonster(monster: Monster): Monster {
  const { id, kind, health, distance, leg, x, y, previousX, previousY } = monster;
  const { slowPercent, slowTicks, poisonPerSecond, poisonTicks, hitAt, rank, toughness, windup, poisonedBy } = monster;
  return {
    id,
    kind,
    health,
    distance,
    leg,
    x,
    y,
    previousX,
    previousY,
    slowPercent,
    slowTicks,
    poisonPerSecond,
    poisonTicks,
    hitAt,
    rank,
    toughness,
    windup,
    poisonedBy,
  };
}

export function copyTower({ id, kind, x, y, levels, targeting, spent, charge, firedAt, facesLeft }: Tower): Tower {
  return { id, kind, x, y, levels: { ...levels }, targeting, spent, charge, firedAt, facesLeft };
}

function copyShot(shot: Shot): Shot {
  const { id, kind, damage, special, x, y, previousX, previousY, fromX, fromY, target, toX, toY, tower } = shot;
  const pierced = [...shot.pierced];
  return { id, kind, damage, special, x, y, previousX, previousY, fromX, fromY, target, toX, toY, pierced, tower };
}

/** A state that can be played on without changing this one. It is many times quicker than saving and loading. */
export function copyState(state: State): State {
  const { world, time, outcome, lives, gold, kills, nextId, magic, tally, history } = state;
  return {
    world,
    time,
    outcome,
    lives,
    gold,
    kills,
    nextId,
    waves: { ...state.waves },
    monsters: state.monsters.map(copyMonster),
    towers: state.towers.map(copyTower),
    shots: state.shots.map(copyShot),
    felled: [...state.felled],
    magic: magic && { readyAt: { ...magic.readyAt }, meteor: magic.meteor },
    tally: tally && { sources: { ...tally.sources }, towers: { ...tally.towers } },
    history: history && [...history],
  };
}
