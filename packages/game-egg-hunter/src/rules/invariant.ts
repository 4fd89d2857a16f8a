import { eggsWarming, isBeside, landOf } from "./queries.js";
import type { Land, State } from "./state.js";

function ensure(holds: boolean, rule: string): void {
  if (!holds) throw new Error(`it is not true that ${rule}`);
}

/** @throws Error that names a rule which the state breaks. */
export function checkState(state: State): void {
  const { player, question, lands, world, hatched, collected } = state;
  const { place, vehicle } = landOf(state);
  ensure(player.cell >= 0 && player.cell < place.cells, "the player is on the map");
  ensure(player.eggs >= 0 && player.eggs <= world.numbers.basket, "the basket holds its eggs");
  ensure(
    player.eggs + eggsWarming(state) + hatched === collected,
    "the eggs carried, warming or hatched are those collected",
  );
  ensure(!vehicle || vehicle.cell === player.cell, "a vehicle is where its driver is");
  ensure(!player.airborne || vehicle?.type === "ufo", "only a UFO flies");
  ensure(
    !question || !world.passageEndsQuestion || isBeside(state, question.cell),
    "a question is about something beside the player",
  );

  const ids = lands.flatMap(({ ducks }) => ducks.map(({ id }) => id));
  ensure(
    new Set(ids).size === ids.length && ids.every((id) => id >= 1 && id < state.nextId),
    "ducks have distinct ids",
  );
  for (const [index, land] of lands.entries()) checkLand(state, land, index === player.land);
}

function checkLand({ player, world }: State, { ducks, vehicles, incubators, standing }: Land, here: boolean): void {
  ensure(
    incubators.every(({ eggs }) => eggs >= 0 && eggs <= world.numbers.incubator),
    "an incubator holds its eggs",
  );
  ensure(
    ducks.every(({ life }) => life > 0),
    "every duck lives",
  );
  const parked = vehicles.filter((_, index) => !here || index !== player.vehicle);
  const cells = [...ducks, ...parked, ...(here && !player.airborne ? [player] : [])].map(({ cell }) => cell);
  ensure(new Set(cells).size === cells.length, "no two things stand on one cell");
  ensure(
    standing.count() === cells.length && cells.every((cell) => standing.has(cell)),
    "the cells that are taken are those where something stands",
  );
}
