import {
  chooseActor,
  distance,
  forecast,
  hearersOf,
  NUMBERS,
  type SeatView,
  SHEPHERD,
  TICKS_PER_SECOND,
  targetOf,
  verbFor,
} from "@gridcade/game-dungeon/rules";
import { monsterAt } from "@gridcade/game-dungeon/view";
import type { Point } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { type Action, keys } from "../../keys.js";
import { progress } from "../../progress.js";
import { words } from "../../words/index.js";
import { nameOf, signed } from "../../words/names.js";
import type { Board } from "../board.js";
import type { Topic } from "../lesson-steps.js";
import { cellUnder } from "../seat-controls.js";

interface Props {
  readonly board: Board;
  readonly view: SeatView;
}

export function LessonBar({ board }: { board: Board }): JSX.Element | null {
  const t = words();
  const step = board.lesson.step.value;
  return step ? (
    <div class="lesson" role="status">
      <p key={step.topic}>
        {t.lesson[step.topic]}
        <small>{keysFor(step.topic)}</small>
      </p>
      <button type="button" class="button quiet" onClick={() => board.lesson.end()}>
        {t.skip}
      </button>
    </div>
  ) : null;
}

const KEY_STEPS: Partial<Record<Topic, Action>> = {
  gather: "all",
  explore: "explore",
  burn: "waste",
  wait: "waste",
  stairs: "stairs",
  follow: "stairs",
  knock: "knock",
  discard: "discard",
  hand: "discard",
};

/** How to take a step of the lesson without a pointer. */
function keysFor(topic: Topic): string {
  const { byKeys } = words();
  const action = KEY_STEPS[topic];
  if (action) return byKeys.press(keys.label(action));
  if (topic === "select" || topic === "card") return byKeys[topic];
  return topic === "spring" ? "" : byKeys.order(keys.label("next"), keys.label("act"));
}

/** The one line of advice that the moment calls for. */
export function Advice({ board, view }: Props): JSX.Element | null {
  const line = view.seat === SHEPHERD ? adviseShepherd(board, view) : adviseTrapper(board, view);
  return line ? <p class="advice">{line}</p> : null;
}

/** What a click would do, under the mouse or the keys' cursor; or who is selected. */
function adviseShepherd({ cursor, shepherd, lesson, choices }: Board, view: SeatView): string | undefined {
  const t = words();
  if (choices.isSwapping.value) return t.pickDie;
  const at = cursor.value;
  const selected = shepherd.selected.value;
  const isAimedAt = (cell: Point): boolean => at !== undefined && distance(cell, at) === 0;
  const here =
    view.monsters.find((monster) => isAimedAt(monster) || isAimedAt(cellUnder(monsterAt(view, monster, 1)))) ??
    view.things.find((thing) => thing.uses > 0 && isAimedAt(thing));
  if (!here) {
    const [one] = selected;
    if (!one || selected.length > 1 || shepherd.isWhole.value) {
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
  const risk = forecast(
    view,
    selected.map(({ id }) => id),
    here,
  );
  const actor = view.creatures.find(({ id }) => id === risk?.creature) ?? chooseActor(selected, target, here);
  if (!actor) return undefined;
  const { name } = verbFor(actor.kind, target);
  const odds = risk && target !== "mushroom" ? ` (${risk.value}${signed(risk.knack)}, ${t.luck[risk.luck]})` : "";
  return `${nameOf(here.kind)} · ${actor.name} ${t.verbs[name]}${odds}. ${t.targets[target].about}`;
}

function adviseTrapper({ trapper, cursor, lesson }: Board, view: SeatView): string | undefined {
  const t = words();
  const card = trapper.card.value;
  const count = trapper.cards.value.length;
  const refusal = trapper.refusal.value;
  if (refusal === "shape" && card) return `${t.objections.shape} ${t.cards[card].about}`;
  if (refusal && count > 0) return t.objections[refusal];
  if (card) return trapper.legal.value.length > 0 ? t.cards[card].about : t.nowhere;
  if (lesson.step.value || view.choice) return undefined;
  if (trapper.isKnocking.value) {
    const hearers = cursor.value && hearersOf(view, cursor.value);
    return hearers ? t.heardBy(hearers.monsters.length, hearers.creatures.length) : t.knock.about;
  }
  if (count === 0) return view.knock?.readyIn === 0 ? t.knockMeanwhile : t.awaitCard;
  return count < NUMBERS.cards.hand ? t.pickCard : t.handFull(Math.ceil((view.nextCard ?? 0) / TICKS_PER_SECOND));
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
