import { luckOf } from "@gridcade/game-dungeon/rules";
import type { JSX, Ref } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";

/** The next dice, first to go on the left. Each keeps its element as it moves up, so that it slides. */
export function DiceQueue(props: {
  dice: readonly number[];
  taken: number;
  /** It is read by the trapper. */
  trapping?: boolean;
  tray?: Ref<HTMLOListElement>;
}): JSX.Element {
  const t = words();
  return (
    <ol class="dice" ref={props.tray} aria-label={t.nextDice}>
      {props.dice.map((value, place) => (
        <li key={props.taken + place} style={{ "--place": place }} aria-label={String(value)} class={luckOf(value)}>
          <Icon name={`die-${value}`} />
          {place === 0 && <small>{(props.trapping ? t.luckOfTrapper : t.luck)[luckOf(value)]}</small>}
        </li>
      ))}
    </ol>
  );
}
