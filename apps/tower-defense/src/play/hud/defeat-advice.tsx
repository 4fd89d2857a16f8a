import { type State, TOWER_KINDS } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { formatNumber } from "../../app.js";
import { words } from "../../words/index.js";
import { type Sort, subjectOf } from "../roster.js";
import { nameOf, Portrait } from "./squad.js";

/** What to do otherwise in the retry: who took the most lives, what beats them, and the gold that lay idle. */
export function DefeatAdvice({ state: { gold, world }, culprit }: { state: State; culprit: Sort }): JSX.Element {
  const t = words();
  const dearest = Math.max(...TOWER_KINDS.map((kind) => world.numbers.towers[kind].price));
  return (
    <div class="defeat-advice">
      <Portrait squad={culprit} numbers={world.numbers} />
      <p>
        <b>{t.gotThrough(nameOf(culprit))}</b>
        {t.bestiary[subjectOf(culprit)]}
        {gold >= 2 * dearest && <b>{t.unspent(formatNumber(gold))}</b>}
      </p>
    </div>
  );
}
