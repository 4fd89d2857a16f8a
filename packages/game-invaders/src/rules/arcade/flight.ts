import { clamp } from "@gridcade/render-loop";
import { toTicks } from "../numbers.js";
import { type Battle, rowOf } from "./battle.js";
import { bossesBefore, paceOf } from "./curve.js";
import { positionOf } from "./formations.js";
import { FIELD, type FoeKind, MOST } from "./numbers.js";
import { pointOn } from "./routes.js";
import { type Flight, type Foe, moverAt, moveTo, type Path, type Point } from "./state.js";

const DIVE_SECONDS = 2.5;
const RETURN_SECONDS = 1.3;
const STALK_SECONDS = 0.8;
const STALK_HEIGHT = 265;
const OFF_FIELD = 40;

interface Launch {
  readonly path: Path;
  readonly seconds: number;
  readonly place?: Point;
  /** In seconds. */
  readonly delay?: number;
}

export function launch(battle: Battle, kind: FoeKind, { path, seconds, place, delay = 0 }: Launch): Foe | undefined {
  const { state, arcade, numbers } = battle;
  if (arcade.foes.length >= MOST.foes) return undefined;
  const isFrail = kind === "deserter" || kind === "courier";
  const toughness = isFrail ? 1 : 1 + numbers.tougher.foes * bossesBefore(arcade.stage);
  const foe: Foe = {
    id: state.nextId++,
    kind,
    place: place ? { x: place.x, y: place.y } : null,
    health: Math.floor(numbers.foes[kind].health * toughness),
    flight: place ? "joining" : "passing",
    path,
    clock: 0 - toTicks(delay),
    duration: toTicks(seconds),
    warning: 0,
    recoil: 0,
    aim: 0,
    ...moverAt(path[0]),
  };
  arcade.foes.push(foe);
  return foe;
}

export function isInSight({ x, y, clock }: Foe): boolean {
  return clock > 0 && y > 0 && y < FIELD.height && x > 0 && x < FIELD.width;
}

function follow(foe: Foe, flight: Flight, seconds: number, ...rest: [Point, Point, Point]): void {
  Object.assign(foe, { flight, path: [{ x: foe.x, y: foe.y }, ...rest], clock: 0, duration: toTicks(seconds) });
}

/** It loops out to one side, then comes down on `x`, and does not follow a ship that moves away. */
export function dive(battle: Battle, foe: Foe, x: number, side = foe.x < x ? -1 : 1): void {
  const loop = { x: foe.x + 130 * side, y: foe.y - 70 };
  const bottom = FIELD.height + OFF_FIELD;
  follow(foe, "diving", DIVE_SECONDS / paceOf(battle), loop, { x, y: rowOf(battle) - 130 }, { x, y: bottom });
}

export function eject(battle: Battle, { x, y }: Point, aim: number, side: number): void {
  const at = (): Point => ({ x, y });
  const deserter = launch(battle, "deserter", { path: [at(), at(), at(), at()], seconds: 1 });
  if (!deserter) return;
  dive(battle, deserter, clamp(aim, 0, FIELD.width), side);
  battle.emit({ type: "ejected", x, y });
}

export function stalk(foe: Foe, x: number): void {
  follow(
    foe,
    "stalking",
    STALK_SECONDS,
    { x: foe.x, y: foe.y + 50 },
    { x, y: STALK_HEIGHT - 50 },
    { x, y: STALK_HEIGHT },
  );
}

function rejoin(foe: Foe): void {
  const { x, y } = foe;
  follow(foe, "joining", RETURN_SECONDS, { x, y: y + 40 }, { x, y: 150 }, { x, y: 150 });
}

function flee(foe: Foe): void {
  const { x, y } = foe;
  const away = x + (x - FIELD.width / 2) / 2;
  foe.warning = 0;
  follow(foe, "passing", RETURN_SECONDS, { x, y: y + 60 }, { x: away, y }, { x: away, y: -OFF_FIELD });
}

/** Moves all but the mothership, and removes those that have left. */
export function flyFoes(battle: Battle): void {
  const { arcade, numbers } = battle;
  const isLate = arcade.clock > toTicks(numbers.stage.seconds);
  arcade.foes = arcade.foes.filter((foe) => {
    foe.recoil = Math.max(0, foe.recoil - 1);
    if (foe.kind === "boss" || ++foe.clock <= 0) return true;
    const home = foe.place && (foe.flight === "joining" || foe.flight === "holding") && positionOf(arcade, foe.place);
    const { x, y } = pointOn(foe.path, Math.min(1, foe.clock / foe.duration), home || undefined);
    moveTo(foe, x, y);
    if (foe.clock < foe.duration) return true;

    if (home) {
      foe.flight = "holding";
      if (isLate) flee(foe);
    } else if (foe.flight === "stalking") {
      if (!arcade.rays.some(({ owner }) => owner === foe.id)) rejoin(foe);
    } else if (foe.flight === "diving" && foe.place && !isLate) {
      Object.assign(foe, moverAt({ x, y: -OFF_FIELD }));
      rejoin(foe);
    } else {
      if (foe.kind !== "courier" && foe.kind !== "deserter") arcade.perfect = false;
      return false;
    }
    return true;
  });
}
