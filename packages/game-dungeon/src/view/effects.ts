import type { Cell } from "@gridcade/grid-collision";
import { createParticles } from "@gridcade/render-loop";
import type { GameEvent, SeenMonster } from "../rules/index.js";
import { DIE_LIFE, drawDie } from "./dice.js";
import { drawSigned } from "./digits.js";
import { centreOf, type Frame, inSight, LAYERS, type Point } from "./frame.js";
import { type Spectacle, spectacleOf } from "./spectacles.js";

// In seconds.
const FLINCH = 0.16;
const SHAKE = 0.35;
const HARM = 0.9;
const PING = 0.45;
/** A hidden tab draws nothing while events still come. Past this many, the oldest are dropped. */
const MOST_WAITING = 60;

type Ping = Cell & { readonly type: "ping"; readonly accepted: boolean };

interface Effect {
  readonly cause: GameEvent | Ping;
  readonly spectacle: Spectacle;
  readonly born: number;
  readonly life: number;
  /** Its place among the effects that it would cover on its cell. */
  readonly slot: number;
}

/** Who has just been struck. */
export interface Flinches {
  creature(id: number): boolean;
  monster(monster: SeenMonster): boolean;
}

export interface Effects {
  add(cause: GameEvent | Ping): void;
  /** Starts what was added since the last frame, and ends what is over. */
  advance(frame: Frame): void;
  flinches(frame: Frame): Flinches;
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

function drawEffect(frame: Frame, { cause, spectacle: { sign }, born, life, slot }: Effect): void {
  const { surface, calm, signScale } = frame;
  const age = frame.now - born;
  const share = age / life;
  const { x, y } = centreOf(cause);
  const alpha = Math.min(1, 3 * (1 - share));
  const rise = calm ? 0.5 : 1 - (1 - share) ** 2;
  if (cause.type === "die") drawDie(frame, cause, slot, age);
  else if (!inSight(surface, cause)) return;
  else if (cause.type === "ping")
    surface.sprite(cause.accepted ? "accepted" : "refused", x, y, { scale: 1.2 - 0.6 * rise, alpha });
  else if (cause.type === "hurt" || cause.type === "hit") {
    // To one side, clear of the die.
    const aside = (0.3 + 0.25 * rise) * signScale * (slot % 2 ? 1 : -1);
    const tone = cause.type === "hurt" ? "bad" : "plain";
    if (cause.harm > 0)
      drawSigned(surface, -cause.harm, tone, x + aside, y + 0.25 - 0.35 * rise + 0.35 * (slot >> 1), {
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

export function createEffects(): Effects {
  const particles = createParticles({ limit: 240 });
  let waiting: (GameEvent | Ping)[] = [];
  let showing: Effect[] = [];

  function start(cause: GameEvent | Ping, { now, calm }: Frame): void {
    const spectacle = cause.type === "ping" ? {} : spectacleOf(cause);
    // A sign makes room for the die that led to it, as it does for other signs.
    const rivals = showing.filter(
      ({ cause: { type, x, y }, spectacle: { sign } }) =>
        x === cause.x && y === cause.y && (type === cause.type || (spectacle.sign && (sign || type === "die"))),
    );
    let slot = 0;
    while (rivals.some((effect) => effect.slot === slot)) slot++;
    showing.push({ cause, spectacle, born: now, life: lifeOf(cause, spectacle), slot });
    if (!calm) for (const spray of spectacle.sprays ?? []) particles.burst({ ...spray, ...centreOf(cause) });
  }

  return {
    add(cause) {
      if (waiting.push(cause) > MOST_WAITING) waiting.shift();
    },
    advance(frame) {
      showing = showing.filter(({ born, life }) => frame.now - born < life);
      for (const cause of waiting.splice(0)) start(cause, frame);
    },
    flinches({ now, calm }) {
      const fresh = calm ? [] : showing.filter(({ born }) => now - born < FLINCH).map(({ cause }) => cause);
      return {
        creature: (id) => fresh.some((cause) => cause.type === "hurt" && cause.creature === id),
        monster: ({ kind, x, y }) =>
          fresh.some((cause) => cause.type === "hit" && cause.monster === kind && cause.x === x && cause.y === y),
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
