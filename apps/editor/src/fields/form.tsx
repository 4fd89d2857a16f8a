import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For a command that uses what fields hold. If any is refused, each says why, and the first takes the focus. */
export function fieldsAreAccepted(within?: Element | null): boolean {
  const [refused] = [...(within?.querySelectorAll("input") ?? [])].filter((input) => !input.checkValidity());
  refused?.focus();
  return !refused;
}

interface FormProps {
  readonly class: string;
  /** Its fields edit the open file as they are typed in, so Save and Play may close it and go on. */
  readonly live?: boolean;
  readonly onSubmit: (data: FormData) => void;
  readonly children: ComponentChildren;
}

/** A dialog's form. It starts on its first field, and is not sent while any is refused. */
export function Form({ class: className, live, onSubmit, children }: FormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  // Just after the dialog has opened, which moves the focus. A frame later, the first keys would be lost.
  useLayoutEffect(() => {
    queueMicrotask(() => {
      const first = form.current?.querySelector("input");
      first?.focus();
      first?.select();
    });
  }, []);
  return (
    <form
      ref={form}
      class={className}
      data-live={live}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (fieldsAreAccepted(event.currentTarget)) onSubmit(new FormData(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}

/** Sends the live form that is on show, if there is one, and says whether that closes it. */
export function closeLiveForm(): boolean {
  const form = document.querySelector<HTMLFormElement>("dialog[open] form[data-live]");
  if (!form || !fieldsAreAccepted(form)) return false;
  form.requestSubmit();
  return true;
}
