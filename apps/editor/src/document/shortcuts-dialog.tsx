import { Dialog, Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import type { Shortcuts } from "../format.js";
import { KEYS, keyOf } from "../keys.js";
import { words } from "../words/index.js";

interface Props {
  /** Those of the format's own screen. */
  readonly own: Shortcuts;
  readonly onChange: () => void;
  readonly onClose: () => void;
}

export function ShortcutsDialog({ own, onChange, onClose }: Props): JSX.Element {
  const t = words();
  return (
    <Dialog title={t.shortcuts} class="wide" closeKeys={KEYS.bindings().help} onClose={onClose}>
      <div class="shortcuts">
        {Object.entries({ [t.everywhere]: t.commonShortcuts(keyOf("play")), ...own }).map(([title, rows]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(([keys, effect]) => (
                <div key={effect + keys}>
                  <dt>{keys}</dt>
                  <dd>{effect}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <button type="button" class="button" onClick={onChange}>
        <Glyph name="settings" /> {t.changeKeys}
      </button>
    </Dialog>
  );
}
