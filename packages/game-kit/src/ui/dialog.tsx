import type { ComponentChildren, JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { AppContext, HiddenContext, useWords } from "../app/context.js";
import type { Keys } from "../settings/keys.js";
import { IconButton } from "./glyph.js";

interface DialogProps {
  readonly title: string;
  /** Called for Esc, Back and the close button. */
  readonly onClose: () => void;
  /** Other keys that close it, named as in bindings. */
  readonly closeKeys?: readonly string[];
  /** For one that the game opens by itself: the game's keys, which press none of its buttons until they have rested. */
  readonly gameKeys?: Pick<Keys, "bindings">;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A player who fires as fast as they can has seen the ending once their key has been still for this long. */
const REST_MS = 800;

const isAmong = (keys: readonly string[], event: KeyboardEvent): boolean =>
  keys.some((key) => key === event.code || key.toLowerCase() === event.key.toLowerCase());

/** A modal dialog, open for as long as it is rendered. Focus starts on its `.primary` button; with none, on no button, so that a stray Space presses nothing. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, onClose, closeKeys = [], gameKeys, children, class: className = "" } = props;
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [app, hidden, t] = [useContext(AppContext), useContext(HiddenContext), useWords()];
  const close = useRef(onClose);
  close.current = onClose;
  const playing = useRef({ until: performance.now() + REST_MS, goesOn: true });
  function ignoreGameKey(event: KeyboardEvent): void {
    if (!["Space", "Enter", "NumpadEnter"].includes(event.code)) return;
    if (!isAmong(Object.values(gameKeys?.bindings() ?? {}).flat(), event)) return;
    const isDown = event.type === "keydown";
    if (isDown && !event.repeat && performance.now() > playing.current.until) playing.current.goesOn = false;
    if (!playing.current.goesOn) return;
    playing.current.until = performance.now() + REST_MS;
    event.preventDefault();
  }
  useLayoutEffect(() => {
    // Open under a replay, it would lock the viewer.
    if (hidden) return undefined;
    const dialog = element.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>(".primary") ?? dialog)?.focus();
    const uncover = app?.cover(() => close.current());
    return () => {
      dialog?.close();
      uncover?.();
    };
  }, [hidden]);

  return (
    <dialog
      ref={element}
      class={`dialog ${className}`}
      tabIndex={-1}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        // A file picker's cancel bubbles up to here.
        if (event.target === event.currentTarget) onClose();
      }}
      onKeyUp={ignoreGameKey}
      onKeyDown={(event) => {
        ignoreGameKey(event);
        // Left to the browser, a held Esc would close a dialog as soon as it had opened it.
        if (!isAmong(["Escape", ...closeKeys], event) || event.defaultPrevented) return;
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton glyph="close" label={t.close} onClick={onClose} class="quiet" />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
