import { toTicks } from "../rules/numbers.js";
import { landOf } from "../rules/queries.js";
import type { Land, State, Vehicle } from "../rules/state.js";
import { STEP_X, STEP_Y } from "../rules/steps.js";
import { LAYERS, type Painter } from "./painter.js";

const FLYING_HEIGHT = 0.9;
const FADE_TICKS = 40;
const GHOST_ALPHA = 0.5;
/** How far above a cell's centre each vehicle is drawn; then its rider, and how small. */
const SEATS = {
  boat: { lift: 0.05, rider: 0.12, scale: 0.8 },
  train: { lift: 0.3, rider: 0.42, scale: 0.75 },
  ufo: { lift: 0.1, rider: 0.16, scale: 0.42 },
} as const;

/** The centre of a thing that is `behind` of a step short of its cell. */
function centreOf(width: number, cell: number, direction: number, behind: number): { x: number; y: number } {
  return {
    x: (cell % width) + 0.5 - (STEP_X[direction] as number) * behind,
    y: Math.floor(cell / width) + 0.5 - (STEP_Y[direction] as number) * behind,
  };
}

export function playerCentre(state: State, fraction: number): { x: number; y: number } {
  const { cell, direction, stepLeft, stepTicks } = state.player;
  return centreOf(landOf(state).place.map.width, cell, direction, Math.max(0, stepLeft - fraction) / stepTicks);
}

export function drawDucks(painter: Painter, { ducks }: Land, fraction: number): void {
  const { surface, place } = painter;
  const stepTicks = toTicks(place.timings.duckStep);
  for (const duck of painter.inRowsShown(ducks)) {
    const behind = duck.moved ? Math.max(0, duck.wait - fraction) / stepTicks : 0;
    const centre = centreOf(place.map.width, duck.cell, duck.direction, behind);
    painter.forEachImage(centre.x, centre.y, (x, y) => {
      if (place.bare.boat.canEnter(duck.cell)) {
        surface.layer(LAYERS.marks);
        surface.sprite("ripple", x, y + 0.24);
      }
      painter.standAt(y);
      const stride = duck.moved ? Math.abs(x + y) : undefined;
      painter.character(duck.element, "icon-duck", x, y, stride, {
        flip: duck.facesLeft,
        alpha: duck.life / FADE_TICKS,
      });
    });
  }
}

/** The player, and every vehicle. `height` eases between 0 on the ground and 1 in flight. */
export function drawTravellers(painter: Painter, state: State, fraction: number, height: number, look: number): void {
  const { player } = state;
  const { place, land, vehicle } = landOf(state);
  const centre = playerCentre(state, fraction);
  for (const parked of land.vehicles) {
    if (parked === vehicle) continue;
    const spot = centreOf(place.map.width, parked.cell, 0, 0);
    painter.forEachImage(spot.x, spot.y, (x, y) => drawVehicle(painter, parked, x, y, 0));
  }

  // The step that boards a vehicle is still taken on foot, toward it.
  const boarding = vehicle && player.stepLeft > 0 && player.stepTicks === state.world.numbers.ticksPerCell.foot;
  const seat = vehicle && !boarding ? SEATS[vehicle.type] : undefined;
  const berth = boarding ? centreOf(place.map.width, vehicle.cell, 0, 0) : centre;
  const stride = player.stepLeft > 0 && !seat ? Math.abs(centre.x + centre.y) : undefined;
  const drawPlayer = (x: number, y: number): void => {
    if (height > 0.01) painter.surface.layer(LAYERS.flying + 0.5);
    else painter.standAt(y);
    const lifted =
      y - height * FLYING_HEIGHT - (seat?.rider ?? 0) + (vehicle && seat ? bobOf(painter, vehicle, height) : 0);
    painter.character(look, "hero", x, lifted, stride, { flip: player.facesLeft, scale: seat?.scale ?? 1 });
  };
  // A rider sits behind a hull, but in front of a saucer, whose dome may not be clear.
  if (vehicle?.type !== "ufo") painter.forEachImage(centre.x, centre.y, drawPlayer);
  if (vehicle) painter.forEachImage(berth.x, berth.y, (x, y) => drawVehicle(painter, vehicle, x, y, height));
  if (vehicle?.type === "ufo") painter.forEachImage(centre.x, centre.y, drawPlayer);
}

/** The player of another game on the same maps, seen through, and with a mark so that it is not taken for this one's. */
export function drawGhost(painter: Painter, ghost: State, fraction: number, look: number): void {
  const { player } = ghost;
  const { vehicle } = landOf(ghost);
  const centre = playerCentre(ghost, fraction);
  const stride = player.stepLeft > 0 && fraction < 1 && !vehicle ? Math.abs(centre.x + centre.y) : undefined;
  painter.forEachImage(centre.x, centre.y, (x, y) => {
    const lifted = y - (player.airborne ? FLYING_HEIGHT : 0);
    const options = { flip: player.facesLeft, alpha: GHOST_ALPHA };
    if (player.airborne) painter.surface.layer(LAYERS.flying);
    else painter.standAt(y - 0.01);
    if (vehicle) painter.surface.sprite(painter.still(vehicle.element) ?? `icon-${vehicle.type}`, x, lifted, options);
    else painter.character(look, "hero", x, lifted, stride, options);
    painter.surface.sprite("icon-ghost", x, lifted - 0.85, { scale: 0.55, alpha: 0.9 });
  });
}

function bobOf({ seconds }: Painter, { type }: Vehicle, height: number): number {
  return Math.sin(seconds * 3) * (type === "boat" ? 0.03 : 0.06 * height);
}

function drawVehicle(painter: Painter, vehicle: Vehicle, x: number, y: number, height: number): void {
  const { surface } = painter;
  surface.layer(LAYERS.marks);
  if (vehicle.type === "boat") surface.sprite("ripple", x, y + 0.3, { scale: 1.4 });
  if (height > 0.01) {
    // It marks the cell that the saucer would land on.
    surface.layer(LAYERS.flying);
    surface.sprite("shadow", x, y + 0.1, { scale: 1.2 });
    surface.layer(LAYERS.flying + 0.5);
  } else {
    painter.standAt(y);
  }
  const lifted = y - SEATS[vehicle.type].lift - height * FLYING_HEIGHT + bobOf(painter, vehicle, height);
  const name = painter.still(vehicle.element) ?? `icon-${vehicle.type}`;
  surface.sprite(name, x, lifted, { flip: vehicle.facesLeft, scale: vehicle.type === "ufo" ? 1.2 : 1.1 });
}
