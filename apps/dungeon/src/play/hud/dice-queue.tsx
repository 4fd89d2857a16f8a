import { luckOf, type Roll } from "@gridcade/game-dungeon/rules";
import type { JSX, Ref } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";
import { signed } from "../../words/names.js";
import type { ChoiceControls } from "../choice-controls.js";

interface DiceQueueProps {
  readonly dice: readonly number[];
  readonly taken: number;
  /** It is read by the trapper. */
  readonly trapping?: boolean;
  /** What the next die comes to, if a risk is under way. */
  readonly due?: Roll;
  /** While a swap asks which die. */
  readonly swap?: ChoiceControls;
  readonly tray?: Ref<HTMLOListElement>;
}

/** It promises no more than is sure: until a creature is about to take the die, any knack may. */
function labelOf(value: number, { trapping, due }: DiceQueueProps): string {
  const t = words();
  if (due) return `${signed(due.knack)} ${t.luck[due.luck]}`.trim();
  // A trap that is trodden on takes no knack.
  if (trapping) return t.luckOfTrapper[luckOf(value)];
  const [low, high] = [luckOf(value - 1), luckOf(value + 1)];
  return low === high ? t.luck[low] : t.either(t.luck[low], t.luck[high]);
}

/** The next dice, first to go on the left. Each keeps its element as it moves up, so that it slides. */
export function DiceQueue(props: DiceQueueProps): JSX.Element {
  const t = words();
  const { dice, taken, due, swap, tray } = props;
  return (
    <ol class="dice" ref={tray} aria-label={t.nextDice}>
      {dice.map((value, place) => (
        <li
          key={`${taken + place} ${value}`}
          style={{ "--place": place }}
          aria-label={String(value)}
          class={(place === 0 && due?.luck) || luckOf(value)}
        >
          <Icon name={`die-${value}`} />
          {place === 0 && <small>{labelOf(value, props)}</small>}
          {swap?.options.value[place] && (
            <button
              type="button"
              aria-label={t.swapWith(value)}
              aria-current={swap.place.value === place}
              onClick={() => swap.take(place)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
