import { type GameEvent, isTrap, type SeatView, SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";
import { nameOf, signed } from "../../words/names.js";
import type { Remark } from "../board.js";
import type { Act } from "../dice-log.js";
import { mournedIn } from "../mourning.js";

const REMARK_SECONDS = 3;

interface NewsProps {
  readonly acts: readonly Act[];
  readonly remark?: Remark;
  readonly view: SeatView;
}

/** What has just happened: dice and what came of them, a death, and the count once somebody has gone down. */
export function News({ acts, remark, view }: NewsProps): JSX.Element {
  const t = words();
  const said = remark && view.tick - remark.tick < REMARK_SECONDS * TICKS_PER_SECOND && remarkOn(remark.event, view);
  const mourned = mournedIn(view).slice(-2);
  const stragglers = view.creatures.filter(({ below }) => !below).length;
  return (
    <div class="news">
      {acts.map((act) => (
        <p key={`act ${act.number}`} class={`last-die ${act.die.on === "mushroom" ? "fair" : act.die.luck}`}>
          <Icon name={`portrait-${find(view, act.die.creature)?.kind ?? "brute"}`} /> {nameOf(act.die.on)}{" "}
          <Icon name={`die-${act.die.value}`} />
          {signed(act.die.knack)} <b>{resultOf(view, act)}</b>
        </p>
      ))}
      {said && (
        <p key={remark} class="remark">
          <Icon name={said[0]} /> {said[1]}
        </p>
      )}
      {mourned.map(({ id, name, cause, count }) => (
        <p key={id} class="death" role="status">
          <Icon name="icon-skull" /> {count > 1 ? t.diedTogether(count, nameOf(cause)) : t.died(name, nameOf(cause))}
        </p>
      ))}
      {view.lastCall !== undefined && stragglers > 0 && (
        <p class="last-call" role="timer">
          <Icon name="icon-stairs" /> {t.lastCall(view.lastCall, stragglers)}
        </p>
      )}
    </div>
  );
}

/** An icon and a few words, for what this seat did not do itself and might not understand. */
function remarkOn(event: GameEvent, { seat }: SeatView): [icon: string, text: string] | undefined {
  const t = words();
  if (event.type === "full") return ["icon-cage", t.remarks.full];
  if (event.type === "halt")
    return ["icon-explore", event.found ? t.remarks.found(nameOf(event.found)) : t.remarks.explored];
  if (event.type === "knock") return seat === SHEPHERD ? ["icon-knock", t.remarks.knock] : undefined;
  if (event.type === "take")
    return seat === SHEPHERD ? undefined : [`relic-${event.relic}`, t.remarks.took(t.relics[event.relic].name)];
  if (!("before" in event)) return undefined;
  const relic = event.type === "unbank" ? "bank" : event.type;
  return [`relic-${relic}`, `${t.relics[relic].name} ${event.before} → ${event.after}`];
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
