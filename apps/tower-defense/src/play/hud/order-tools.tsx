import { Glyph } from "@gridcade/game-kit";
import {
  cooldownOf,
  nextUndo,
  refusalOfSpell,
  type Spell,
  spellsOf,
  TICKS_PER_SECOND,
} from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { Icon, Price } from "../../icons.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";

function SpellButton({ session, selection, spell }: Play & { spell: Spell }): JSX.Element {
  const t = words();
  const { state } = session;
  const seconds = cooldownOf(state, spell) / TICKS_PER_SECOND;
  return (
    <button
      type="button"
      class="button spell"
      title={`${t.rewards[spell].name}. ${t.rewards[spell].about}`}
      style={{ "--left": (seconds / (state.world.spells?.[spell]?.cooldown ?? 1)).toFixed(2) }}
      aria-pressed={selection.casting.value === spell}
      aria-disabled={refusalOfSpell(state, spell) !== undefined}
      onClick={() => selection.pickSpell(spell)}
    >
      <Icon name={`icon-${spell}`} />
      <span class="spoken">{t.rewards[spell].name} </span>
      {seconds > 0 && <b>{Math.ceil(seconds)}</b>}
      <kbd>{keys.label(spell)}</kbd>
    </button>
  );
}

/** The spells, and Undo, which says what it would give back. */
export function OrderTools(play: Play): JSX.Element {
  const t = words();
  const { state } = play.session;
  const undoing = nextUndo(state);
  return (
    <div class="order-tools">
      {spellsOf(state.world).map((spell) => (
        <SpellButton key={spell} {...play} spell={spell} />
      ))}
      {state.history && (
        <button
          type="button"
          class="button undo"
          title={t.actions.undo}
          aria-disabled={!undoing}
          onClick={() => play.selection.undo()}
        >
          <Glyph name="undo" />
          <span class="spoken">{t.actions.undo} </span>
          {undoing && <Price gold={undoing.gold} gain={undoing.gold >= 0} />}
          <kbd>{keys.label("undo")}</kbd>
        </button>
      )}
    </div>
  );
}
