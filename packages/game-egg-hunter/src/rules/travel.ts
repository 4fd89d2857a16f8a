import type { Emit, GameEvent, Refusal } from "./events.js";
import { exitsAt } from "./passage-exits.js";
import { availableAct, landOf } from "./queries.js";
import { type Incubator, type Land, NONE, type State } from "./state.js";
import { ALL_WAYS, canEnter, face, nextCell } from "./steps.js";
import { type Place, sameName } from "./world.js";

const RIDES = { boat: "sail", train: "roll", ufo: "fly" } as const;

/** The player's moves, and what they lead to. */
export class Traveller {
  constructor(
    private readonly state: State,
    private readonly emit: Emit,
  ) {}

  /** One step, by whatever the player is travelling in. False if the player stays in the cell. */
  step(direction: number): boolean {
    const { player } = this.state;
    const { place, land, vehicle } = landOf(this.state);
    if (vehicle) {
      const to = nextCell(place, player.cell, direction);
      if (player.airborne || (vehicle.type !== "ufo" && canEnter(place, land, vehicle.type, to))) {
        this.advance(direction);
        this.tell(RIDES[vehicle.type]);
        return true;
      }
    }
    return this.walk(direction);
  }

  act(): void {
    const { state } = this;
    const { player, question } = state;
    const { place, land } = landOf(state);
    const act = availableAct(state);
    state.question = null;
    if (act === "deposit") {
      // Without `passageEndsQuestion`, it may have been asked on another map.
      const incubator = land.incubators.find(({ cell }) => cell === question?.cell);
      if (incubator) this.deposit(incubator);
    } else if (act === "take-off") {
      if (question)
        this.board(question.cell, ALL_WAYS.find((way) => nextCell(place, player.cell, way) === question.cell) ?? 0);
      land.standing.delete(player.cell);
      player.airborne = true;
      this.tell("take-off");
    } else if (act === "land") {
      this.land();
    } else if (act === "stop") {
      Object.assign(player, { heading: NONE, wish: NONE });
    } else if (act === "leave") {
      // Beside the track if that can be, so as not to stand in the train's way.
      const exits = ALL_WAYS.filter((way) => canEnter(place, land, "foot", nextCell(place, player.cell, way)));
      const exit = exits.find((way) => !place.bare.train.canEnter(nextCell(place, player.cell, way))) ?? exits[0];
      if (exit === undefined) this.refuse("no-way-out");
      else this.walk(exit);
    }
  }

  /** A step on foot, which leaves any vehicle where it is. */
  walk(direction: number): boolean {
    const { player } = this.state;
    const { place, land, vehicle } = landOf(this.state);
    const index = nextCell(place, player.cell, direction);
    face(player, direction);
    if (canEnter(place, land, "foot", index)) {
      const from = player.cell;
      Object.assign(player, { vehicle: NONE, heading: NONE });
      this.advance(direction);
      if (vehicle) land.standing.add(from);
      this.tell("step");
      return true;
    }
    const parked = vehicle ? undefined : land.vehicles.find(({ cell }) => cell === index);
    if (parked && parked.type !== "ufo") {
      this.board(index, direction);
      this.tell(parked.type === "boat" ? "splash" : "whistle");
      return true;
    }
    if (player.bumped === index) return false;
    player.bumped = index;
    if (parked) this.ask("take-off", index);
    else if (!vehicle && place.passages.has(index)) this.takePassage(place, index, direction);
    else if (land.incubators.some(({ cell }) => cell === index)) this.offerDeposit(land, index);
    // Ducks lay on ponds too; such an egg is fished out from the bank.
    else if (land.eggs.has(index)) this.pickUp(index);
    else this.tell("bump", index);
    return false;
  }

  private advance(direction: number): void {
    const { player, world } = this.state;
    const { place, land, vehicle } = landOf(this.state);
    const to = nextCell(place, player.cell, direction);
    const ticks = world.numbers.ticksPerCell[vehicle?.type ?? "foot"];
    if (!player.airborne) {
      land.standing.delete(player.cell);
      land.standing.add(to);
    }
    Object.assign(player, { cell: to, direction, stepTicks: ticks, stepLeft: ticks, bumped: NONE });
    face(player, direction);
    this.state.question = null;
    if (vehicle) {
      vehicle.cell = to;
      face(vehicle, direction);
    }
    if (!player.airborne) this.pickUp(to);
  }

  private board(cell: number, direction: number): void {
    this.advance(direction);
    this.state.player.vehicle = landOf(this.state).land.vehicles.findIndex((vehicle) => vehicle.cell === cell);
    this.tell("board");
  }

  /** The player stays aboard, and steps out in any direction that is free. */
  private land(): void {
    const { player } = this.state;
    const { place, land } = landOf(this.state);
    if (!canEnter(place, land, "landing", player.cell)) {
      this.refuse("cannot-land");
      return;
    }
    player.airborne = false;
    land.standing.add(player.cell);
    this.tell("land");
  }

  private pickUp(cell: number): void {
    const { state } = this;
    const { land } = landOf(state);
    if (!land.eggs.has(cell)) return;
    if (state.player.eggs >= state.world.numbers.basket) {
      this.refuse("basket-full");
      return;
    }
    land.eggs.delete(cell);
    state.player.eggs++;
    state.collected++;
    this.tell("pick-up", cell);
  }

  private offerDeposit(land: Land, cell: number): void {
    const held = land.incubators.find((incubator) => incubator.cell === cell)?.eggs ?? 0;
    if (this.state.player.eggs === 0) this.refuse("no-eggs");
    else if (held >= this.state.world.numbers.incubator) this.refuse("incubator-full");
    else this.ask("deposit", cell);
  }

  private deposit(incubator: Incubator): void {
    const { player, world } = this.state;
    const eggs = Math.min(player.eggs, world.numbers.incubator - incubator.eggs);
    player.eggs -= eggs;
    incubator.eggs += eggs;
    this.tell("deposit", incubator.cell);
  }

  private takePassage(here: Place, cell: number, direction: number): void {
    const { player, world, lands } = this.state;
    const to = here.passages.get(cell);
    const index =
      to?.map === undefined ? player.land : world.places.findIndex(({ name }) => sameName(name, to.map as string));
    const there = world.places[index];
    if (!to || !there || to.x >= there.map.width || to.y >= there.map.height) {
      this.refuse("passage-closed");
      return;
    }
    const exits = exitsAt(there, to.y * there.map.width + to.x, there.bare.foot.canEnter);
    const land = lands[index] as Land;
    const arrival = exits.find((exit) => canEnter(there, land, "foot", exit));
    if (arrival === undefined) {
      this.refuse("passage-blocked");
      return;
    }
    landOf(this.state).land.standing.delete(player.cell);
    land.standing.add(arrival);
    land.visited = true;
    if (world.passageEndsQuestion) this.state.question = null;
    // A key that is still down must not carry the player straight on through a passage beside the arrival.
    const bumped = nextCell(there, arrival, direction);
    Object.assign(player, { land: index, cell: arrival, stepLeft: 0, bumped, goal: NONE, route: [] });
    this.tell("passage");
    this.pickUp(arrival);
  }

  private ask(kind: "take-off" | "deposit", cell: number): void {
    this.state.question = { kind, cell };
    this.tell("ask", cell);
  }

  private tell(type: GameEvent["type"], cell = this.state.player.cell): void {
    this.emit({ type, land: this.state.player.land, cell });
  }

  private refuse(reason: Refusal): void {
    this.emit({ type: "refused", reason, land: this.state.player.land, cell: this.state.player.cell });
  }
}
