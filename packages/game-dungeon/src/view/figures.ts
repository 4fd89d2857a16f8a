import { animationFrame } from "@gridcade/render-loop";
import { distance, type SeenCreature, type SeenMonster, type Walker } from "../rules/index.js";
import type { Crowd, Place } from "./crowd.js";
import type { Blows } from "./effects.js";
import { centreOf, type Frame, inSight, LAYERS, type Point, toward } from "./frame.js";
import { monsterAt, progressOf } from "./positions.js";

/** From a figure's centre down to the ground, in cells. */
const FEET = 0.29;
const PIPS_PER_ROW = 8;
const BAR_STEPS = 12;
/** In cells: creatures nearer than this to each other are neighbours. */
const NEIGHBOURLY = 1.6;
/** In cells: how near its mark a blow takes the one who strikes. */
const CONTACT = 0.5;
const FIGHT_CLEARING = 3.5;

function lunged(from: Point, mark: Point | undefined, lunge: number): Point {
  return mark ? toward(from, mark, lunge * Math.max(0, Math.hypot(mark.x - from.x, mark.y - from.y) - CONTACT)) : from;
}

const isWalking = ({ stepped, stride }: Walker): boolean => stepped < stride;

/** One hop a cell. */
function hopOf({ fraction, calm }: Frame, walker: Walker): number {
  return calm ? 0 : 0.09 * Math.sin(Math.PI * progressOf(walker, fraction));
}

function poseOf({ fraction }: Frame, creature: SeenCreature, lunge: number): string {
  if (creature.intent === "sleep") return "asleep";
  if (creature.intent === "panic" || creature.intent === "stuck") return "scared";
  if (isWalking(creature)) return progressOf(creature, fraction) < 0.5 ? "walk-0" : "walk-1";
  return lunge > 0.3 ? "work" : "stand";
}

function drawCreature(frame: Frame, creature: SeenCreature, place: Place, blows: Blows): void {
  const { surface, marks, fights, sway, calm } = frame;
  const { id, kind, quirk, working, intent } = creature;
  const { scale } = place;
  const blow = blows.creature(id);
  const fight = fights.find(({ fighters }) => fighters.includes(creature));
  // A fighter stands on guard, so that whoever moves is the one who strikes.
  const toil = !working || fight ? 0 : calm ? 0.5 : Math.max(0, Math.sin(sway * 11 + id));
  const faced = fight?.monster ?? working;
  const target = faced ? centreOf(faced) : place;
  const { x, y } = lunged(place, blow.foe, blow.lunge);
  const reach = (0.22 * toil) / Math.max(1, Math.hypot(target.x - x, target.y - y));
  const flip = Math.abs(target.x - place.x) > 0.4 ? target.x < place.x : creature.facing < 0;
  const waddle = isWalking(creature) ? 0.09 * Math.sin(sway * 13 + id) : 0;
  const tremble = intent === "panic" || intent === "stuck" ? 0.1 * Math.sin(sway * 30 + id) : 0;

  surface.layer(LAYERS.flat);
  surface.sprite("shadow", x, y + FEET * scale, { scale });
  if (marks.selected?.includes(id)) surface.sprite("selected", x, y + FEET * scale, { scale });
  surface.layer(LAYERS.standing + y + blow.lunge);
  surface.sprite(
    `${kind}-${quirk}-${blow.flinches ? "hit" : poseOf(frame, creature, toil + blow.lunge)}`,
    x + (target.x - x) * reach,
    y + (target.y - y) * reach - hopOf(frame, creature),
    { flip, rotation: calm ? 0 : waddle + tremble, scale: scale + 0.015 * Math.sin(sway * 3 + id) },
  );
}

function drawPips({ surface, signScale }: Frame, { health, maxHealth }: SeenCreature, { x, y, scale }: Place): void {
  const perRow = Math.ceil(maxHealth / Math.ceil(maxHealth / PIPS_PER_ROW));
  const size = scale * Math.min(signScale, 1.2);
  for (let pip = 0; pip < maxHealth; pip++) {
    const across = ((pip % perRow) - (perRow - 1) / 2) * 0.095 * size;
    const down = 0.47 * scale + Math.floor(pip / perRow) * 0.12 * size;
    surface.sprite(pip < health ? "pip" : "pip-lost", x + across, y + down, { scale: size });
  }
}

/** A file with one thought shares the bubble of the one at the back, and other bubbles step aside. */
function drawBubbles({ surface, signScale }: Frame, placed: readonly (readonly [SeenCreature, Place])[]): void {
  const size = 0.5 * signScale;
  const bubbles: Point[] = [];
  const backFirst = placed.toSorted(([, a], [, b]) => a.y - b.y);
  for (const [rank, [{ intent }, centre]] of backFirst.entries()) {
    const isShared = backFirst
      .slice(0, rank)
      .some(([other, at]) => other.intent === intent && Math.hypot(at.x - centre.x, at.y - centre.y) < NEIGHBOURLY);
    if (intent === "idle" || isShared) continue;
    let x = centre.x + 0.22;
    const y = centre.y - 0.58 * centre.scale - size / 2;
    for (const other of bubbles.toSorted((a, b) => a.x - b.x))
      if (Math.abs(other.y - y) < size * 0.8 && Math.abs(other.x - x) < size * 0.9) x = other.x + size * 0.9;
    bubbles.push({ x, y });
    surface.sprite("bubble", x, y, { scale: 0.9 * signScale });
    surface.sprite(`intent-${intent}`, x, y, { scale: 0.37 * signScale });
  }
}

export function drawCreatures(frame: Frame, crowd: Crowd, blows: Blows): void {
  const { surface, view, fights, fraction } = frame;
  const placed = view.creatures
    .filter((creature) => !creature.below && inSight(surface, creature))
    .map((creature) => [creature, crowd.placeOf(creature, fraction)] as const);
  for (const [creature, place] of placed) {
    drawCreature(frame, creature, place, blows);
    // At the creature's own depth, or they would cover the faces in front.
    if (creature.health < creature.maxHealth) drawPips(frame, creature, place);
  }
  surface.layer(LAYERS.signs);
  // That they mean to fight is plain once they do, and a bubble would only cover the blows.
  const isPlain = ({ intent }: SeenCreature, at: Point): boolean =>
    (intent === "fight" || intent === "obey") &&
    fights.some(({ monster }) => distance(centreOf(monster), at) < FIGHT_CLEARING);
  drawBubbles(
    frame,
    placed.filter((each) => !isPlain(...each)),
  );
}

/** Joins, on the ground, the two whom the next die will judge. */
function drawDuel({ surface }: Frame, monster: Point, lead: Point): void {
  surface.sprite("duel", (monster.x + lead.x) / 2, (monster.y + lead.y) / 2 + FEET / 2, {
    rotation: Math.atan2(lead.y - monster.y, lead.x - monster.x),
    scale: Math.min(1.3, Math.max(1, Math.hypot(lead.x - monster.x, lead.y - monster.y) / 1.12)) * 1.3,
  });
}

function drawMonster(frame: Frame, monster: SeenMonster, crowd: Crowd, blows: Blows): void {
  const { surface, view, fights, fraction, sway, signScale } = frame;
  const { id, kind, asleep, health, maxHealth } = monster;
  const home = monsterAt(view, monster, fraction);
  const { flinches, lunge, victim } = blows.monster(monster);
  const [struck, lead] = [
    view.creatures.find((each) => each.id === victim),
    fights.find((each) => each.monster === monster)?.lead,
  ].map((creature) => creature && crowd.placeOf(creature, fraction));
  const { x, y } = lunged(home, struck, lunge);
  const big = kind === "ogre";
  const pose = animationFrame([0, 1], sway + id / 7, { rate: isWalking(monster) ? 8 : 2.5 });
  surface.layer(LAYERS.flat);
  surface.sprite("shadow", x, y + FEET, { scale: big ? 1.4 : 1.05 });
  if (lead) drawDuel(frame, home, lead);
  surface.layer(LAYERS.standing + y + lunge);
  surface.sprite(`${kind}-${flinches ? "hit" : asleep ? "asleep" : pose}`, x, y - hopOf(frame, monster) / 2, {
    flip: lead && Math.abs(lead.x - home.x) > 0.4 ? lead.x < home.x : monster.facing < 0,
    scale: asleep ? 1 + 0.025 * Math.sin(sway * 2 + id) : 1,
  });

  surface.layer(LAYERS.signs);
  const top = y - (big ? 0.72 : 0.52);
  if (!asleep || health < maxHealth)
    surface.sprite(`health-${Math.max(1, Math.min(BAR_STEPS, Math.floor((BAR_STEPS * health) / maxHealth)))}`, x, top, {
      scale: Math.min(signScale, 1.4),
    });
  if (!asleep) return;
  for (const lag of [0.2, 0.7]) {
    const rise = (sway * 0.5 + lag) % 1;
    surface.sprite("snore", x + 0.2 + 0.2 * rise, top + 0.25 - 0.4 * rise, {
      scale: (0.5 + 0.6 * rise) * signScale,
      alpha: 3 * (1 - rise),
    });
  }
}

export function drawMonsters(frame: Frame, crowd: Crowd, blows: Blows): void {
  for (const monster of frame.view.monsters)
    if (inSight(frame.surface, monster)) drawMonster(frame, monster, crowd, blows);
}
