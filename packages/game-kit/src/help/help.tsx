import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../app/context.js";
import { isKey, type Keys } from "../settings/keys.js";
import { Dialog } from "../ui/dialog.js";
import { Glyph, IconButton } from "../ui/glyph.js";

/** What the page "How to play" says. It adds the player's keys. */
export interface Help {
  /** How the game is won and lost. */
  readonly goal: string;
  readonly points?: readonly { readonly icon?: ComponentChildren; readonly title: string; readonly text: string }[];
  /** What a finger or a mouse does. */
  readonly touch?: string;
  /** Under the points, such as a table. */
  readonly more?: ComponentChildren;
}

export interface HelpProps {
  readonly help: Help;
  readonly keys?: Keys;
}

export function HelpDialog({ help, keys, onClose }: HelpProps & { readonly onClose: () => void }): JSX.Element {
  const t = useWords();
  const { goal, points = [], touch, more } = help;
  const bound = Object.entries(keys?.labels() ?? {}).filter(([action]) => keys?.bindings()[action]?.some(isKey));
  return (
    <Dialog title={t.howToPlay} class={points.length > 2 || more ? "help wide" : "help"} onClose={onClose}>
      <p class="help-goal">{goal}</p>
      <ul class="help-points">
        {points.map(({ icon, title, text }) => (
          <li key={title}>
            {icon && <span class="help-icon">{icon}</span>}
            <p>
              <b>{title}</b> {text}
            </p>
          </li>
        ))}
      </ul>
      {more}
      {(touch || bound.length > 0) && <h3 class={touch ? undefined : "help-keys"}>{t.controls}</h3>}
      {touch && <p>{touch}</p>}
      <ul class="help-keys">
        {bound.map(([action, label]) => (
          <li key={action}>
            <kbd>{keys?.label(action)}</kbd> {label}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** `small` is an icon alone. */
export function HelpButton({ small, ...page }: HelpProps & { readonly small?: boolean }): JSX.Element {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  return (
    <>
      {small ? (
        <IconButton glyph="help" label={t.howToPlay} onClick={open} />
      ) : (
        <button type="button" class="button" onClick={open}>
          <Glyph name="help" /> {t.howToPlay}
        </button>
      )}
      {isOpen && <HelpDialog {...page} onClose={() => setOpen(false)} />}
    </>
  );
}
