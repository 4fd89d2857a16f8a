import { frontierOf, RELICS, type Relic, type SeatView } from "@gridcade/game-dungeon/rules";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Board } from "../board.js";

function heldIn({ relics }: SeatView): Relic[] {
  return RELICS.filter((relic) => relics?.charges[relic] || (relic === "bank" && relics?.banked));
}

/** The shepherd's orders, where a thumb reaches them. Each keeps its place, so that a second tap never lands on another. */
export function OrderBar({ board, view }: { board: Board; view: SeatView }): JSX.Element {
  const t = words();
  const { choices, shepherd } = board;
  const held = heldIn(view);
  const waste = shepherd.waste.value;
  const step = board.lesson.step.value;
  return (
    <div class="orders">
      {waste && step?.topic !== "walk" && (
        <button type="button" class="button waste" onClick={() => shepherd.wasteDie()}>
          <Icon name="icon-mushroom" />
          <span>
            {t.waste(waste.die)} <small>{t.steps(waste.steps)}</small>
          </span>
          <kbd>{keys.label("waste")}</kbd>
        </button>
      )}
      <div class="standing">
        {(view.relics && view.floor > 1 ? RELICS : []).map((relic) => (
          <button
            key={relic}
            type="button"
            class="button relic"
            title={t.relics[relic].about}
            disabled={!held.includes(relic)}
            aria-pressed={relic === "swap" ? choices.isSwapping.value : undefined}
            onClick={() => choices.use(relic)}
          >
            <Charges view={view} relic={relic} isOwn /> <kbd>{keys.label(relic)}</kbd>
          </button>
        ))}
        {view.explore && !step?.staysPut && (
          <button
            type="button"
            class="button explore"
            disabled={frontierOf(view).length === 0}
            onClick={() => shepherd.explore()}
          >
            <Icon name="icon-explore" /> {t.actions.explore} <kbd>{keys.label("explore")}</kbd>
          </button>
        )}
      </div>
      {shepherd.stairs.value && (
        <button type="button" class="button stairs" onClick={() => shepherd.goDown()}>
          <Icon name="icon-stairs" /> {t.actions.stairs} <kbd>{keys.label("stairs")}</kbd>
        </button>
      )}
    </div>
  );
}

/** The same relics, for those who can only fear them. */
export function RelicList({ view }: { view: SeatView }): JSX.Element | null {
  const held = heldIn(view);
  return held.length === 0 ? null : (
    <ul class="relic-list">
      {held.map((relic) => (
        <li key={relic} class="relic" title={words().relics[relic].about}>
          <Charges view={view} relic={relic} />
        </li>
      ))}
    </ul>
  );
}

function Charges({ view: { relics }, relic, isOwn }: { view: SeatView; relic: Relic; isOwn?: boolean }): JSX.Element {
  const t = words();
  const banked = relic === "bank" && relics?.banked;
  return (
    <>
      <Icon name={`relic-${relic}`} />
      <span class="spoken">{banked ? (isOwn ? t.unbank : t.banked)(banked) : t.relics[relic].name}</span>
      {banked && <Icon name={`die-${banked}`} class="banked" />}
      <b>{relics?.charges[relic]}</b>
    </>
  );
}
