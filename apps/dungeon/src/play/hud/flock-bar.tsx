import type { SeatView, SeenCreature } from "@gridcade/game-dungeon/rules";
import { isHungry } from "@gridcade/game-dungeon/view";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";
import type { Board } from "../board.js";

/** The shepherd's creatures. A tap takes one out of the whole flock, and further taps add others to it. */
export function FlockBar({ board, view }: { board: Board; view: SeatView }): JSX.Element {
  const { shepherd } = board;
  const whole = shepherd.isWhole.value;
  return (
    <div class="flock">
      <button type="button" class="button everyone" aria-pressed={whole} onClick={() => shepherd.reset()}>
        <Icon name="icon-flock" />
        {words().everyone}
      </button>
      {view.creatures.map((creature, place) => (
        <button
          key={creature.id}
          type="button"
          class="button creature"
          title={describe(creature)}
          aria-pressed={shepherd.selected.value.includes(creature)}
          disabled={creature.below}
          onClick={() => shepherd.choose(place, true)}
        >
          <Portrait creature={creature} />
        </button>
      ))}
    </div>
  );
}

/** The same, for the trapper and for spectators, who select none. */
export function FlockList({ view }: { view: SeatView }): JSX.Element {
  return (
    <ul class="flock flock-list">
      {view.creatures.map((creature) => (
        <li key={creature.id} class="creature" title={describe(creature)}>
          <Portrait creature={creature} />
        </li>
      ))}
    </ul>
  );
}

function describe({ name, kind, quirk, health, maxHealth, belly, intent }: SeenCreature): string {
  const t = words();
  return `${name}, ${t.kinds[kind].name}, ${t.quirks[quirk].name}. ${t.vitals(health, maxHealth, belly)} ${t.intents[intent]}`;
}

function Portrait({ creature }: { creature: SeenCreature }): JSX.Element {
  const { name, kind, quirk, health, maxHealth, belly, blade, intent, below } = creature;
  const sign = below ? "icon-stairs" : intent === "idle" || intent === "obey" ? undefined : `intent-${intent}`;
  return (
    <>
      <span class="face">
        <Icon name={`portrait-${kind}`} />
        <Icon name={`quirk-${quirk}`} class="quirk" />
        {sign && <Icon name={sign} class="intent" />}
        {blade > 0 && <Icon name="icon-blade" class="blade" />}
      </span>
      <span class="spoken">{describe(creature)}</span>
      <b aria-hidden="true">{name}</b>
      <span class="gauge health" aria-hidden="true" style={{ "--full": health / maxHealth }}>
        <Icon name="icon-heart" />
        {health}
      </span>
      <span class={`gauge belly ${isHungry(creature) ? "low" : ""}`} style={{ "--full": belly / 100 }}>
        <Icon name="icon-belly" />
      </span>
    </>
  );
}
