import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app/context.js";
import { type Help, HelpButton } from "../help/help.js";
import type { Keys } from "../settings/keys.js";
import { SettingsDialog } from "../settings/settings-dialog.js";
import { Dialog } from "../ui/dialog.js";
import { Glyph, type GlyphName } from "../ui/glyph.js";
import type { SavedSession } from "./saved-session.js";
import type { Save } from "./saves.js";
import { SavesDialog } from "./saves-dialog.js";

type Played<Details> = Pick<SavedSession<unknown, never, never, Details>, "earlier" | "restart" | "saveAs"> & {
  readonly saves: Parameters<typeof SavesDialog<Details>>[0]["saves"];
};

interface MenuButtonProps {
  readonly glyph: GlyphName;
  readonly label: string;
  readonly primary?: boolean;
  /** The name of a key that does the same. */
  readonly shortcut?: string;
  readonly onClick: () => void;
}

export function MenuButton({ glyph, label, primary, shortcut, onClick }: MenuButtonProps): JSX.Element {
  return (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      <Glyph name={glyph} /> {label} {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

export interface WaysOutProps {
  /** Without it, no replay is offered. */
  readonly onWatch?: () => void;
  /** Of the way to the first screen. */
  readonly leaveLabel?: string;
  /** Takes the place of going there. */
  readonly onLeave?: () => void;
}

/** The last buttons of a menu or of an ending. */
export function WaysOut({ onWatch, leaveLabel, onLeave }: WaysOutProps): JSX.Element {
  const { words, go, isTestPlay } = useApp();
  const t = words();
  return (
    <>
      {onWatch && <MenuButton glyph="play" label={t.watchReplay} onClick={onWatch} />}
      <MenuButton
        glyph="back"
        label={isTestPlay ? t.backToEditor : (leaveLabel ?? t.toTitle)}
        onClick={onLeave ?? (() => go())}
      />
    </>
  );
}

interface EarlierGamesProps<Details> {
  readonly session: Played<Details>;
  readonly describe?: (save: Save<Details>) => string;
}

/** A button that lists the games that were set aside, if there are any. */
export function EarlierGames<Details>({ session, describe }: EarlierGamesProps<Details>): JSX.Element | null {
  const t = useApp().words();
  const [open, setOpen] = useState(false);
  if (session.earlier.length === 0) return null;
  return (
    <>
      <MenuButton glyph="clock" label={t.earlierGames} onClick={() => setOpen(true)} />
      {open && (
        <SavesDialog saves={session.saves} only={session.earlier} describe={describe} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

export interface GameMenuProps<Details> extends WaysOutProps, Pick<EarlierGamesProps<Details>, "describe"> {
  /** A game that another machine runs has none, and cannot be started again. */
  readonly session?: Played<Details>;
  readonly title?: string;
  readonly keys?: Keys;
  readonly help?: Help;
  /** Other keys than Esc that close it, named as in bindings. */
  readonly closeKeys?: readonly string[];
  readonly onClose: () => void;
  /** The app's own buttons. */
  readonly children?: ComponentChildren;
}

/** The pause menu: continue, start again, how to play, settings, the replay and the way out. */
export function GameMenu<Details>(props: GameMenuProps<Details>): JSX.Element {
  const { session, title, keys, help, closeKeys, describe, onClose, children } = props;
  const t = useApp().words();
  const [settingsOpen, setSettingsOpen] = useState(false);
  if (settingsOpen) return <SettingsDialog keys={keys} onClose={() => setSettingsOpen(false)} />;
  return (
    <Dialog title={title ?? t.menu} class="menu" closeKeys={closeKeys} onClose={onClose}>
      <MenuButton glyph="play" label={t.resume} primary onClick={onClose} />
      {children}
      {session && <MenuButton glyph="restart" label={t.restart} onClick={session.restart} />}
      {session && <EarlierGames session={session} describe={describe} />}
      {help && <HelpButton keys={keys} help={help} />}
      <MenuButton glyph="settings" label={t.settings} onClick={() => setSettingsOpen(true)} />
      <WaysOut onWatch={props.onWatch} leaveLabel={props.leaveLabel} onLeave={props.onLeave} />
    </Dialog>
  );
}
