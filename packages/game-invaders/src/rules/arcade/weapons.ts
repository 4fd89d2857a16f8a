import { atan2, clamp, cos, sin } from "@gridcade/render-loop";
import { TICKS_PER_SECOND, toTicks } from "../numbers.js";
import type { Gun } from "../ship.js";
import { type Battle, distanceBetween } from "./battle.js";
import { isOnField } from "./bullets.js";
import { isInSight } from "./flight.js";
import { MOST } from "./numbers.js";
import { type Armament, type Foe, moverAt, moveTo, type Shot } from "./state.js";

/** In radians: between two shots of a volley, and the most that a seeker turns in a tick. */
const APART = { laser: 0, rail: 0, fan: 0.13, seeker: 0.6 };
const TURN = 0.075;
const SHOT_SECONDS = 1.7;

export function gunOf({ arcade, numbers, emit }: Battle, seat: number): Gun {
  const { weapon, power } = arcade.armaments[seat] as Armament;
  const { seconds, speed, count, more, damage, harder } = numbers.weapons[weapon];
  const extra = Math.max(0, power - 1);
  return {
    // Tapping gains nothing, so that a thumb on a phone is a match for a key.
    tapSeconds: seconds,
    holdSeconds: seconds,
    fire(nose) {
      const shots = Math.min(count + more * extra, MOST.shots - arcade.shots.length);
      for (let shot = 0; shot < shots; shot++) {
        const angle = (shot - (shots - 1) / 2) * APART[weapon];
        arcade.shots.push({
          weapon,
          damage: damage + harder * extra,
          pierced: [],
          life: toTicks(SHOT_SECONDS),
          speedX: (speed * sin(angle)) / TICKS_PER_SECOND,
          speedY: (-speed * cos(angle)) / TICKS_PER_SECOND,
          ...moverAt(nose),
        });
      }
      emit({ type: "fired", weapon, ...nose, ...(seat > 0 && { seat }) });
    },
  };
}

function turnTowardsNearest(shot: Shot, foes: readonly Foe[]): void {
  let [nearest, least]: [Foe | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const foe of foes) {
    const distance = distanceBetween(shot, foe);
    if (distance < least) [nearest, least] = [foe, distance];
  }
  if (!nearest) return;
  const { speedX, speedY } = shot;
  const [x, y] = [nearest.x - shot.x, nearest.y - shot.y];
  const turn = clamp(atan2(speedX * y - speedY * x, speedX * x + speedY * y), -TURN, TURN);
  shot.speedX = speedX * cos(turn) - speedY * sin(turn);
  shot.speedY = speedX * sin(turn) + speedY * cos(turn);
}

export function moveShots({ arcade }: Battle): void {
  const inSight = arcade.foes.filter(isInSight);
  arcade.shots = arcade.shots.filter((shot) => shot.life-- > 0 && isOnField(shot));
  for (const shot of arcade.shots) {
    if (shot.weapon === "seeker") turnTowardsNearest(shot, inSight);
    moveTo(shot, shot.x + shot.speedX, shot.y + shot.speedY);
  }
}
