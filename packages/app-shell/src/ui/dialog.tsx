import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words.js";
import { IconButton } from "./glyph.js";

export interface DialogProps {
  readonly title: string;
  /** Called for Esc and the close button. */
  readonly onClose: () => void;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Focus starts on its `.primary` button, if it has one. */
export function Dialog({ title, onClose, children, class: className = "" }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(".primary")?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      class={`dialog ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onKeyDown={(event) => {
        // Left to the browser, a held Esc would close a dialog as soon as it had opened it.
        if (event.key !== "Escape" || event.defaultPrevented) return;
        event.preventDefault();
        if (!event.repeat) onClose();
      }}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton glyph="close" label={words().close} onClick={onClose} class="quiet" />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
