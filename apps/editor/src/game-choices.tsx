import { levelId } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { type FileId, KINDS } from "./kinds.js";
import { words } from "./words/index.js";

/** Whether the game lists a file, and whether it starts with it. */
export function GameChoices({ file }: { file: FileId & { readonly shelf: string } }): JSX.Element {
  const t = words();
  const { choices } = KINDS[file.kind];
  const id = levelId(file);
  const { hidden, default: chosen } = choices.current.value;
  const others = hidden.filter((other) => other !== id);
  const list = (listed: boolean): Promise<void> =>
    choices.change(
      listed ? { hidden: others } : { hidden: [...others, id], ...(chosen === id && { default: undefined }) },
    );
  const choose = (isDefault: boolean): Promise<void> =>
    choices.change({ default: isDefault ? id : undefined, hidden: others });
  return (
    <div class="game-choices">
      <label>
        <input
          type="checkbox"
          checked={!hidden.includes(id)}
          onChange={({ currentTarget }) => list(currentTarget.checked)}
        />
        {t.inGame}
      </label>
      <label>
        <input
          type="checkbox"
          checked={chosen === id}
          onChange={({ currentTarget }) => choose(currentTarget.checked)}
        />
        {t.isDefault}
      </label>
    </div>
  );
}
