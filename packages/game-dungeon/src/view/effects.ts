import type { Cell } from "@gridcade/grid-collision";
import { createParticles } from "@gridcade/render-loop";
import { distance, type GameEvent, isMonster, type SeenMonster } from "../rules/index.js";
import type { Crowd } from "./crowd.js";
import { DIE_LIFE, drawDie } from "./dice.js";
import { drawSigned } from "./digits.js";
import { centreOf, type Frame, inSight, LAYERS, type Point, toward } from "./frame.js";
import { monsterAt } from "./positions.js";
import { type Spectacle, spectacleOf } from "./spectacles.js";

// In seconds.
const FLINCH = 0.16;
const LUNGE = 0.36;
const SCRATCH = 0.5;
const SHAKE = 0.35;
const HARM = 0.9;
const PING = 0.45;
/** A hidden tab draws nothing while events still come. Past this many, the oldest are dropped. */
const MOST_WAITING = 60;

type Ping = Cell & { readonly type: "ping"; readonly accepted: boolean };

interface Effect {
  readonly cause: GameEvent | Ping;
  readonly spectacle: Spectacle;
  /** Where what it tells of was drawn as it began. */
  readonly at: Point;
  readonly born: number;
  readonly life: number;
  /** Its place among the effects that it would cover on its cell. */
  readonly slot: number;
}

/** A figure's part in the blows that are falling. */
export interface Blow {
  readonly flinches: boolean;
  /** From 0 to 1 and back, as it strikes. */
  readonly lunge: number;
}

export interface Blows {
  /** `foe` is where the monster that it strikes stood. */
  creature(id: number): Blow & { readonly foe?: Point };
  /** `victim` is the id of the creature that it strikes. */
  monster(monster: SeenMonster): Blow & { readonly victim?: number };
}

export interface Effects {
  add(cause: GameEvent | Ping): void;
  /** Starts what was added since the last frame, and ends what is over. */
  advance(frame: Frame): void;
  blows(frame: Frame): Blows;
  /** How far the camera is thrown. */
  shake(frame: Frame): Point;
  draw(frame: Frame): void;
  /** Ends what is showing. What has yet to start is kept only from a floor's own event on. */
  clear(): void;
}

function lifeOf({ type }: GameEvent | Ping, { sign }: Spectacle): number {
  if (type === "die") return DIE_LIFE;
  return type === "hurt" || type === "hit" ? HARM : (sign?.life ?? PING);
}

/** A crowd draws a creature off its cell, and what happens to it must be seen to happen there. */
function anchorOf(cause: GameEvent | Ping, { view, fraction, signScale }: Frame, crowd: Crowd): Point {
  const creature = "creature" in cause ? view.creatures.find(({ id }) => id === cause.creature) : undefined;
  const place = creature && crowd.placeOf(creature, fraction);
  const monster = view.monsters.find((each) => distance(each, cause) === 0);
  const centre = monster ? monsterAt(view, monster, fraction) : centreOf(cause);
  if (cause.type === "die") {
    // A fight's die lies beyond the monster, and covers neither of the two.
    if (place && isMonster(cause.on)) return toward(centre, place, -0.65 - 0.45 * signScale);
    return { x: cause.x + 0.5, y: cause.y - 0.1 };
  }
  if (cause.type === "hit") return centre;
  return (cause.type === "hurt" || cause.type === "prize") && place ? place : centreOf(cause);
}

function drawEffect(frame: Frame, { cause, spectacle: { sign }, at, born, life, slot }: Effect): void {
  const { surface, calm, signScale } = frame;
  const age = frame.now - born;
  const share = age / life;
  const { x, y } = at;
  const alpha = Math.min(1, 3 * (1 - share));
  const rise = calm ? 0.5 : 1 - (1 - share) ** 2;
  if (cause.type === "die") drawDie(frame, cause, at, slot, age);
  else if (!inSight(surface, cause)) return;
  else if (cause.type === "ping")
    surface.sprite(cause.accepted ? "accepted" : "refused", x, y, { scale: 1.2 - 0.6 * rise, alpha });
  else if (cause.type === "hurt" || cause.type === "hit") {
    if (age < SCRATCH)
      surface.sprite(cause.type === "hit" ? "slash" : "scratch", x, y, { alpha: 3 * (1 - age / SCRATCH) });
    // Over the head of whoever is struck, and to one side, clear of the die.
    const aside = (0.1 + 0.3 * rise) * signScale * (slot % 2 ? 1 : -1);
    const tone = cause.type === "hurt" ? "bad" : "plain";
    if (cause.harm > 0)
      drawSigned(surface, -cause.harm, tone, x + aside, y - 0.55 - 0.35 * rise - 0.35 * (slot >> 1), {
        scale: 0.85 * signScale,
        alpha,
      });
  } else if (sign) {
    const waver = cause.type === "death" && !calm ? 0.12 * Math.sin(age * 5) : 0;
    surface.sprite(sign.sprite, x + waver - 0.55 * signScale * slot, y - 0.2 - 0.75 * life * rise, {
      scale: sign.scale * signScale,
      alpha,
    });
  }
}

export function createEffects(crowd: Crowd): Effects {
  const particles = createParticles({ limit: 240 });
  let waiting: (GameEvent | Ping)[] = [];
  let showing: Effect[] = [];

  function start(cause: GameEvent | Ping, frame: Frame): void {
    const { now, calm } = frame;
    const at = anchorOf(cause, frame, crowd);
    const spectacle = cause.type === "ping" ? {} : spectacleOf(cause);
    // A sign makes room for the die that led to it, as it does for other signs.
    const rivals = showing.filter(
      ({ cause: { type, x, y }, spectacle: { sign } }) =>
        x === cause.x && y === cause.y && (type === cause.type || (spectacle.sign && (sign || type === "die"))),
    );
    let slot = 0;
    while (rivals.some((effect) => effect.slot === slot)) slot++;
    showing.push({ cause, spectacle, at, born: now, life: lifeOf(cause, spectacle), slot });
    if (!calm) for (const spray of spectacle.sprays ?? []) particles.burst({ ...spray, x: at.x, y: at.y });
  }

  return {
    add(cause) {
      if (waiting.push(cause) > MOST_WAITING) waiting.shift();
    },
    advance(frame) {
      showing = showing.filter(({ born, life }) => frame.now - born < life);
      for (const cause of waiting.splice(0)) start(cause, frame);
    },
    blows({ now, calm }) {
      const fresh = calm ? [] : showing.filter(({ born }) => now - born < FLINCH).map(({ cause }) => cause);
      const clashes = showing.flatMap(({ cause, born }) =>
        !calm && cause.type === "die" && isMonster(cause.on) ? [{ ...cause, age: now - born }] : [],
      );
      const lungeAt = (age = 0): number => Math.sin(Math.PI * Math.max(0, age < LUNGE ? age / LUNGE : 0));
      return {
        creature(id) {
          const clash = clashes.findLast(({ creature, luck }) => creature === id && luck !== "bad");
          const flinches = fresh.some((cause) => cause.type === "hurt" && cause.creature === id);
          return { flinches, lunge: lungeAt(clash?.age), foe: clash && centreOf(clash) };
        },
        monster(monster) {
          const clash = clashes.findLast((each) => distance(each, monster) === 0 && each.luck !== "great");
          const flinches = fresh.some((cause) => cause.type === "hit" && distance(cause, monster) === 0);
          // When both strike, they take turns.
          const age = clash && clash.age - (clash.luck === "fair" ? LUNGE / 2 : 0);
          return { flinches, lunge: lungeAt(age), victim: clash?.creature };
        },
      };
    },
    shake({ surface, now, calm }) {
      const felt = calm ? [] : showing.filter(({ cause }) => inSight(surface, cause));
      const reach = Math.max(
        0,
        ...felt.map(({ spectacle, born }) => (spectacle.shake ?? 0) * (1 - (now - born) / SHAKE)),
      );
      return { x: reach * Math.sin(now * 71), y: reach * Math.cos(now * 53) };
    },
    draw(frame) {
      const { surface, now } = frame;
      surface.layer(LAYERS.air);
      // Particles read the surface's clock, and a network client has no loop to run it.
      particles.draw({ ...surface, time: now, sprite: (...call) => surface.sprite(...call) });
      for (const effect of showing) {
        surface.layer(effect.cause.type === "die" ? LAYERS.dice : LAYERS.effects);
        drawEffect(frame, effect);
      }
    },
    clear() {
      const arrival = waiting.findLastIndex(({ type }) => type === "floor");
      waiting = arrival < 0 ? [] : waiting.slice(arrival);
      showing = [];
      particles.clear();
    },
  };
}
