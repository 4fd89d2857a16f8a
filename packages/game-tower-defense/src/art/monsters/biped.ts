import { at, capsule, type Drawing, type Material, oval, type Point, swung } from "@gridcade/svg-paint";
import { solid } from "../drawing/paint.js";
import type { Pose } from "./animation.js";

/**
 * Something that walks on two legs, seen three-quarters on: its near side is on the left, and its far hand is held out
 * ahead, where a weapon shows in the silhouette. Parts are drawn where they are when it stands still.
 */
interface Biped {
  readonly legs: {
    readonly hip: Point;
    readonly radius: number;
    readonly stride: number;
    readonly material: Material;
    readonly boots: Material;
  };
  readonly arms: {
    readonly shoulder: Point;
    readonly length: number;
    readonly radius: number;
    readonly material: Material;
    readonly hands: Material;
  };
  readonly back?: Drawing;
  readonly torso: Drawing;
  /** Drawn around (0, 0), and set at `headAt`. */
  readonly head: Drawing;
  readonly headAt: Point;
  /** Degrees forward. Runners lean. */
  readonly lean?: number;
  /** Drawn upright around the grip. */
  readonly weapon?: Drawing;
  /** Drawn around the near hand. */
  readonly shield?: Drawing;
}

export function biped({ phase, mood }: Pose, body: Biped): Drawing {
  const { legs, arms } = body;
  const swing = Math.cos(phase);
  // It sinks twice a stride, just after each heel lands; the head follows a moment later.
  const bob = (lag: number): number => Math.cos(2 * phase - 0.7 - lag) * 2.2;
  const upper = (drawing: Drawing): Drawing =>
    at(0, bob(0), swung((body.lean ?? 2) + swing * 2, 0, legs.hip[1], drawing));
  const [shoulderX, shoulderY] = arms.shoulder;
  const fist = ([x, y]: Point): Drawing => solid(oval(x, y, arms.radius * 1.25), arms.hands, arms.radius * 0.5);
  const reach = (x: number, degrees: number): Point => {
    const angle = (degrees * Math.PI) / 180;
    return [x + Math.sin(angle) * arms.length, shoulderY + Math.cos(angle) * arms.length];
  };
  const arm = (x: number, hand: Point): Drawing =>
    solid(capsule([x, shoulderY], hand, arms.radius, arms.radius * 0.9), arms.material, arms.radius * 0.55);

  const startled = mood === "marching" ? 0 : 1;
  const farHand = reach(shoulderX, (body.weapon ? 68 + swing * 9 : 22 + swing * 26) + startled * 30);
  const nearHand = reach(-shoulderX, -14 - swing * (body.shield ? 16 : 26) - startled * 35);
  return [
    upper([body.back, arm(shoulderX, farHand), !body.weapon && fist(farHand)]),
    leg(legs, 1, phase + Math.PI),
    leg(legs, -1, phase),
    upper([
      body.torso,
      body.weapon && [at(...farHand, body.weapon, { turn: 15 + Math.sin(phase) * 6 }), fist(farHand)],
      arm(-shoulderX, nearHand),
      body.shield ? at(...nearHand, body.shield) : fist(nearHand),
      at(body.headAt[0], body.headAt[1] + bob(1.2) * 0.45, body.head, { turn: -swing * 2 - startled * 8 }),
    ]),
  ];
}

function leg(
  { hip: [hipX, hipY], radius: r, stride, material, boots }: Biped["legs"],
  side: number,
  phase: number,
): Drawing {
  // The foot is in the air for the half of the cycle in which it travels forward.
  const lift = Math.max(0, -Math.sin(phase));
  const x = side * hipX * 0.45 + Math.cos(phase) * stride * 1.1;
  const y = -lift * stride * 0.7 - side * 1.5;
  const boot = `M${-r * 1.1} 0V${-r * 0.9}Q${-r * 0.6} ${-r * 1.6} ${r * 0.7} ${-r * 1.25}Q${r * 2} ${-r * 1.1} ${r * 1.9} 0Q${r * 0.4} ${r * 0.35} ${-r * 1.1} 0Z`;
  return [
    solid(capsule([side * hipX, hipY], [x, y - r], r * 1.1, r * 0.9), material, r * 0.6),
    at(x, y, solid(boot, boots, r * 0.4), { turn: lift * 12 - Math.cos(phase) * 14 }),
  ];
}
