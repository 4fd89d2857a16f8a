import { hatchingCells } from "../rules/ducks.js";
import type { Way } from "../rules/movement.js";
import { exitsAt } from "../rules/passage-exits.js";
import { type Place, sameName, type World } from "../rules/world.js";
import { type Budget, COSTS } from "./budget.js";
import { cellIn, landIn, spotAt } from "./nodes.js";
import { SpotSet } from "./spot-set.js";

/** What a search works out once from the maps, for all the games that it plays on them. */
export class Survey {
  readonly incubators: SpotSet;
  /** Those with a cell around them that can hold a duck. */
  readonly workingIncubators: SpotSet;
  /** Those cells. Whoever stays on one may keep an egg from hatching. */
  readonly hatchingSpots: SpotSet;
  /** The passages from which the player has been found to come back with no vehicle. */
  readonly twoWayPassages = new Set<number>();

  private readonly exits = new Map<number, readonly number[]>();
  private readonly closed: Partial<Record<Way, Uint8Array>>[];

  constructor(
    readonly world: World,
    private readonly budget: Budget,
  ) {
    const { places } = world;
    this.closed = places.map(() => ({}));
    this.incubators = new SpotSet(places);
    this.workingIncubators = new SpotSet(places);
    this.hatchingSpots = new SpotSet(places);
    for (const [land, place] of places.entries()) {
      for (const { type, cell } of place.things) {
        if (type !== "incubator") continue;
        const room = hatchingCells(place, cell).filter(place.bare.duck.canEnter);
        this.incubators.add(spotAt(land, cell));
        if (room.length > 0) this.workingIncubators.add(spotAt(land, cell));
        for (const beside of room) this.hatchingSpots.add(spotAt(land, beside));
        budget.spend(COSTS.search);
      }
    }
  }

  placeOf(spot: number): Place {
    return this.world.places[landIn(spot)] as Place;
  }

  /** `Place.closedTo`, which is paid for when it is first asked. */
  closedTo(land: number, way: Way): Uint8Array {
    const known = this.closed[land] as Partial<Record<Way, Uint8Array>>;
    if (known[way]) return known[way];
    const place = this.world.places[land] as Place;
    this.budget.spend(place.cells * COSTS.cell);
    known[way] = place.closedTo(way);
    return known[way];
  }

  /** Where a passage may put the player, in the order that the rules try. */
  exitsOf(passage: number): readonly number[] {
    let exits = this.exits.get(passage);
    if (!exits) {
      const { places } = this.world;
      const to = this.placeOf(passage).passages.get(cellIn(passage));
      const land =
        to?.map === undefined ? landIn(passage) : places.findIndex(({ name }) => sameName(name, to.map ?? ""));
      const there = places[land];
      const leads = to && there && to.x < there.map.width && to.y < there.map.height;
      const cells = leads ? exitsAt(there, to.y * there.map.width + to.x, there.bare.foot.canEnter) : [];
      exits = cells.map((cell) => spotAt(land, cell));
      this.exits.set(passage, exits);
      this.budget.spend(4 * COSTS.search);
    }
    return exits;
  }
}
