import { printable } from "@gridcade/diagnostics";
import { Glyph, IconButton, keepKeysOnGame } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { ToolIcon } from "../icons.js";
import { keyOf } from "../keys.js";
import { words } from "../words/index.js";
import type { OpenDocument } from "./open-document.js";
import { backToLibrary } from "./opening.js";

interface TopBarProps {
  readonly openDocument: OpenDocument;
  readonly onMenu: () => void;
  readonly onShare: () => void;
  readonly onPlay: () => void;
  /** Given while the game is up. */
  readonly onStop?: () => void;
}

export function TopBar({ openDocument, onMenu, onShare, onPlay, onStop }: TopBarProps): JSX.Element {
  const t = words();
  const { document, dirty, saving } = openDocument;
  return (
    <header class="top-bar">
      {!onStop && (
        <IconButton class="small" glyph="back" label={t.toLibrary} onClick={() => backToLibrary(openDocument)} />
      )}
      <h1>{printable(openDocument.name)}</h1>
      <span class={dirty.value ? "state dirty" : "state"}>
        <span>
          {saving.value ? t.saving : dirty.value ? t.unsaved : openDocument.base.value ? t.saved : t.notYetKept}
        </span>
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
            onClick={() => openDocument.save()}
          >
            <ToolIcon name="disk" /> <span class="label">{t.save}</span>
          </button>
          {openDocument.format.ShareDialog && (
            <button type="button" class="button small wide-only" onClick={onShare}>
              <Glyph name="share" /> {app.words().share}
            </button>
          )}
          <button
            type="button"
            class="button small primary"
            aria-label={t.play}
            title={t.playHint[openDocument.kind](keyOf("play"))}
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
