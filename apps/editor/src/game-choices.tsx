import type { JSX } from "preact";
import type { Choice } from "./library.js";
import { words } from "./words/index.js";

/** A default is always listed. */
export function GameChoices({ choice, onChange }: { choice: Choice; onChange: (choice: Choice) => void }): JSX.Element {
  const t = words();
  const list = (listed: boolean): void => onChange({ listed, isDefault: listed && choice.isDefault });
  const choose = (isDefault: boolean): void => onChange({ listed: true, isDefault });
  return (
    <div class="game-choices">
      <label>
        <input type="checkbox" checked={choice.listed} onChange={({ currentTarget }) => list(currentTarget.checked)} />
        {t.inGame}
      </label>
      <label>
        <input
          type="checkbox"
          checked={choice.isDefault}
          onChange={({ currentTarget }) => choose(currentTarget.checked)}
        />
        {t.isDefault}
      </label>
    </div>
  );
}
