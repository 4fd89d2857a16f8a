import {
  chooseActor,
  distance,
  luckOf,
  NUMBERS,
  type SeatView,
  SHEPHERD,
  targetOf,
  verbFor,
} from "@gridcade/game-dungeon/rules";
import { monsterAt } from "@gridcade/game-dungeon/view";
import type { Point } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { keys } from "../../keys.js";
import { changeProgress, progress } from "../../progress.js";
import { words } from "../../words/index.js";
import { nameOf, signed } from "../../words/names.js";
import type { Board } from "../board.js";
import type { Topic } from "../lesson.js";
import { cellUnder } from "../seat-controls.js";

interface Props {
  readonly board: Board;
  readonly view: SeatView;
}

export function LessonBar({ board }: { board: Board }): JSX.Element | null {
  const t = words();
  const step = board.lesson.step.value;
  const skip = (): void => {
    board.lesson.skipped.value = true;
    changeProgress({ taught: true });
  };
  return step ? (
    <div class="lesson" role="status">
      <p key={step.topic}>
        {t.lesson[step.topic]}
        <small>{keysFor(step.topic)}</small>
      </p>
      <button type="button" class="button quiet" onClick={skip}>
        {t.skip}
      </button>
    </div>
  ) : null;
}

/** How to take a step of the lesson without a pointer. */
function keysFor(topic: Topic): string {
  const { byKeys } = words();
  if (topic === "select") return byKeys.select;
  return topic === "gather" ? byKeys.gather(keys.label("all")) : byKeys.order(keys.label("next"), keys.label("act"));
}

/** The one line of advice that the moment calls for. */
export function Advice({ board, view }: Props): JSX.Element | null {
  const line = view.seat === SHEPHERD ? adviseShepherd(board, view) : adviseTrapper(board);
  return line ? <p class="advice">{line}</p> : null;
}

/** What a click would do, under the mouse or the keys' cursor; or who is selected. */
function adviseShepherd({ cursor, shepherd, lesson }: Board, view: SeatView): string | undefined {
  const t = words();
  const at = cursor.value;
  const selected = shepherd.selected.value;
  const isAimedAt = (cell: Point): boolean => at !== undefined && distance(cell, at) === 0;
  const here =
    view.monsters.find((monster) => isAimedAt(monster) || isAimedAt(cellUnder(monsterAt(view, monster, 1)))) ??
    view.things.find((thing) => thing.uses > 0 && isAimedAt(thing));
  if (!here) {
    const [one] = selected;
    if (!one || selected.length > 1) {
      // For a shepherd who came to a match without the lesson.
      if (view.lesson || view.floor > 1 || progress.value.taught) return undefined;
      return lesson.has("order")
        ? lesson.has("chest") || lesson.has("slain")
          ? undefined
          : t.primer.dice
        : t.primer.orders;
    }
    return `${one.name} · ${t.kinds[one.kind].about} ${t.quirks[one.quirk].about}`;
  }
  const target = "uses" in here ? targetOf(here.kind) : "monster";
  const actor = chooseActor(selected, target, here);
  if (!actor) return undefined;
  const { name, knack } = verbFor(actor.kind, target);
  const [die = 0] = view.dice;
  const odds =
    knack === undefined || target === "mushroom" ? "" : ` (${die}${signed(knack)}, ${t.luck[luckOf(die + knack)]})`;
  return `${nameOf(here.kind)} · ${actor.name} ${t.verbs[name]}${odds}. ${t.targets[target].about}`;
}

function adviseTrapper({ trapper }: Board): string {
  const t = words();
  const card = trapper.card.value;
  const count = trapper.cards.value.length;
  if (trapper.refusal.value && count > 0) return t.objections[trapper.refusal.value];
  if (card) return trapper.legal.value.length > 0 ? t.cards[card].about : t.nowhere;
  return count === 0 ? t.awaitCard : count < NUMBERS.cards.hand ? t.pickCard : t.handFull;
}

export function FloorName({ view }: { view: SeatView }): JSX.Element {
  const t = words();
  return (
    <div key={view.floor} class="floor-name" role="status">
      <h2>{t.floorNames[view.floor - 1] ?? t.floorOf(view.floor, view.floors)}</h2>
      {view.floor === 1 && <p>{t.seats[view.seat].goal}</p>}
    </div>
  );
}
