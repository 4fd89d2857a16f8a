import type { JSX } from "preact";
import { leave } from "../route.js";
import { words } from "../words.js";
import { Dialog } from "./dialog.js";
import { download } from "./files.js";
import { Glyph } from "./glyph.js";

interface RefusedSaveProps {
  /** In English, as diagnostics are. */
  readonly cause: string;
  /** The save as a replay file's text, if it is one. */
  readonly replay?: string;
  /** Erases the save, and starts a new game in its place. */
  readonly onErase: () => void;
}

/** Stands in for a game whose save cannot be continued. No game runs behind it, so none saves over it. */
export function RefusedSave({ cause, replay, onErase }: RefusedSaveProps): JSX.Element {
  const t = words();
  return (
    <Dialog title={t.saveRefused} onClose={leave}>
      <p>{t.saveKept}</p>
      <p lang="en" class="cause">
        {cause}
      </p>
      <button type="button" class="button primary" onClick={leave}>
        <Glyph name="back" /> {t.keepSave}
      </button>
      {replay !== undefined && (
        <button type="button" class="button" onClick={() => download("saved-game.replay.json", replay)}>
          <Glyph name="save" /> {t.downloadSave}
        </button>
      )}
      <button type="button" class="button" onClick={onErase}>
        <Glyph name="restart" /> {t.eraseSave}
      </button>
    </Dialog>
  );
}
