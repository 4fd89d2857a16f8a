import type { Surface } from "@gridcade/render-loop";
import { bossOf } from "../rules/boss.js";
import { TICKS_PER_SECOND } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import { CENTRE, LAYERS } from "./layers.js";

/** In tiles. */
const FALL = { height: 7, drift: 7 };
const STOMP_WARNING_SECONDS = 1.5;

/** A ring that fills from its middle until the blow falls. */
function drawWarning(surface: Surface, x: number, y: number, radius: number, progress: number, color: string): void {
  surface.layer(LAYERS.marks);
  surface.circle(x, y, radius * progress, color, { alpha: 0.3 });
  surface.circle(x, y, radius, color, { lineWidth: 0.06 });
}

export function drawMeteor(surface: Surface, { magic, world, time }: State, fraction: number): void {
  const spell = world.spells?.meteor;
  if (!spell || !magic?.meteor) return;
  const [x, y] = [magic.meteor.x + CENTRE, magic.meteor.y + CENTRE];
  const ticks = Math.max(1, spell.fallSeconds * TICKS_PER_SECOND);
  const left = Math.min(1, Math.max(0, (magic.meteor.landsAt - time - fraction) / ticks));
  drawWarning(surface, x, y, spell.radius, 1 - left, "#ff9526");
  surface.layer(LAYERS.effects);
  surface.sprite("icon-meteor", x + left * FALL.drift, y - left * FALL.height, { scale: 2 });
}

export function drawStompWarning(surface: Surface, state: State): void {
  const boss = bossOf(state);
  if (!boss || !state.world.hard) return;
  const { stompSeconds, stompRadius } = state.world.hard.boss;
  const progress = 1 - (stompSeconds - boss.windup / TICKS_PER_SECOND) / STOMP_WARNING_SECONDS;
  if (progress > 0) drawWarning(surface, boss.x + CENTRE, boss.y + CENTRE, stompRadius, progress, "#e5443d");
}
