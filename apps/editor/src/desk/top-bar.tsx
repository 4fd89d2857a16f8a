import { printable } from "@gridcade/diagnostics";
import { Glyph, IconButton, keepKeysOnGame } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { ToolIcon } from "../icons.js";
import { keyOf } from "../keys.js";
import { words } from "../words/index.js";
import { backToLibrary } from "./opening.js";
import type { Sitting } from "./sitting.js";

interface TopBarProps {
  readonly sitting: Sitting;
  readonly onMenu: () => void;
  readonly onPlay: () => void;
  /** Given while the game is up. */
  readonly onStop?: () => void;
}

export function TopBar({ sitting, onMenu, onPlay, onStop }: TopBarProps): JSX.Element {
  const t = words();
  const { document, dirty, saving } = sitting;
  return (
    <header class="desk-bar">
      {!onStop && <IconButton class="small" glyph="back" label={t.toLibrary} onClick={() => backToLibrary(sitting)} />}
      <h1>{printable(sitting.name)}</h1>
      <span class={dirty.value ? "state dirty" : "state"}>
        <span>{saving.value ? t.saving : dirty.value ? t.unsaved : sitting.base.value ? t.saved : t.notYetKept}</span>
      </span>
      {onStop ? (
        <button type="button" class="button small primary" aria-keyshortcuts="F5" onClick={onStop}>
          <Glyph name="pencil" /> {app.words().backToEditor} <kbd data-key="F5" />
        </button>
      ) : (
        <>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: it only leaves the keys with the map or the text */}
          <span class="history" onMouseDown={keepKeysOnGame}>
            <IconButton
              class="small"
              glyph="undo"
              label={t.undo}
              disabled={!document.canUndo.value}
              onClick={() => document.undo()}
            />
            <IconButton
              class="small"
              glyph="redo"
              label={t.redo}
              disabled={!document.canRedo.value}
              onClick={() => document.redo()}
            />
          </span>
          <button
            type="button"
            class="button small"
            aria-label={t.save}
            title={`${t.save} (Ctrl+S)`}
            onClick={() => sitting.save()}
          >
            <ToolIcon name="disk" /> <span class="label">{t.save}</span>
          </button>
          <button
            type="button"
            class="button small primary"
            aria-label={t.play}
            title={t.playHint[sitting.kind](keyOf("play"))}
            aria-keyshortcuts="F5"
            onClick={onPlay}
          >
            <Glyph name="play" /> <span class="label">{t.play}</span> <kbd data-key="F5" />
          </button>
          <IconButton class="small" glyph="menu" label={t.fileMenu} onClick={onMenu} />
        </>
      )}
    </header>
  );
}
