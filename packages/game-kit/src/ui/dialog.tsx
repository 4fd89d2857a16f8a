import type { ComponentChildren, JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { AppContext, HiddenContext, useWords } from "../app/context.js";
import { IconButton } from "./glyph.js";

interface DialogProps {
  readonly title: string;
  /** Called for Esc, Back and the close button. */
  readonly onClose: () => void;
  /** Other keys that close it, named as in bindings. */
  readonly closeKeys?: readonly string[];
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Focus starts on its `.primary` button; with none, on no button, so that a stray Space presses nothing. */
export function Dialog({ title, onClose, closeKeys = [], children, class: className = "" }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [app, hidden, t] = [useContext(AppContext), useContext(HiddenContext), useWords()];
  const close = useRef(onClose);
  close.current = onClose;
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
      onKeyDown={(event) => {
        // Left to the browser, a held Esc would close a dialog as soon as it had opened it.
        const closes = ["Escape", ...closeKeys].some(
          (key) => key === event.code || key.toLowerCase() === event.key.toLowerCase(),
        );
        if (!closes || event.defaultPrevented) return;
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
