import { isTrap, type SeatView, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";
import { nameOf, signed } from "../../words/names.js";
import type { Act } from "../dice-log.js";

const MOURNING_SECONDS = 8;

/** What has just happened: dice and what came of them, a death, and the count once somebody has gone down. */
export function News({ acts, view }: { acts: readonly Act[]; view: SeatView }): JSX.Element {
  const t = words();
  const mourned = view.fallen.filter(({ tick }) => view.tick - tick < MOURNING_SECONDS * TICKS_PER_SECOND).slice(-2);
  return (
    <div class="news">
      {acts.map((act) => (
        <p key={`act ${act.number}`} class={`last-die ${act.die.luck}`}>
          <Icon name={`portrait-${find(view, act.die.creature)?.kind ?? "brute"}`} /> {nameOf(act.die.on)}{" "}
          <Icon name={`die-${act.die.value}`} />
          {signed(act.die.knack)} <b>{resultOf(view, act)}</b>
        </p>
      ))}
      {mourned.map(({ id, name, cause }) => (
        <p key={id} class="death" role="status">
          <Icon name="icon-skull" /> {t.died(name, nameOf(cause))}
        </p>
      ))}
      {view.lastCall !== undefined && view.creatures.some(({ below }) => !below) && (
        <p class="last-call" role="timer">
          <Icon name="icon-stairs" /> {t.lastCall(view.lastCall)}
        </p>
      )}
    </div>
  );
}

function find(
  { creatures, fallen }: SeatView,
  id: number,
): Pick<SeatView["fallen"][number], "name" | "kind"> | undefined {
  return [...creatures, ...fallen].find((each) => each.id === id);
}

function resultOf(view: SeatView, { die, sequel }: Act): string {
  const { results } = words();
  const name = (id: number): string => find(view, id)?.name ?? "";
  const told = sequel.flatMap((event) => {
    if (event.type === "slain") return results.slain;
    if (event.type === "hit") return sequel.some(({ type }) => type === "slain") ? [] : results.hit(event.harm);
    if (event.type === "disarm") return results.disarmed;
    if (event.type === "hurt")
      return event.creature === die.creature ? results.hurt(name(event.creature), event.harm) : [];
    return event.type === "prize" ? results.prizes[event.prize](name(event.creature)) : [];
  });
  if (told.length > 0) return [...new Set(told)].join(", ");
  if (isTrap(die.on)) return die.luck === "great" ? results.missed : results.sprung;
  return die.on === "mushroom" ? results.wasted : die.on === "cage" ? results.bolted : results.nothing;
}
