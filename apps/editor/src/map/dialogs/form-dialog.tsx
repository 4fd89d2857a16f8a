import { Dialog } from "@gridcade/app-shell";
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain, type Workbench } from "../workbench.js";

interface FormDialogProps {
  readonly bench: Workbench;
  readonly title: string;
  /** The label of its button; with none, it cannot be sent. */
  readonly action: string | undefined;
  /** A `Refusal` that it throws is shown, and keeps the dialog open. */
  readonly onSubmit: (data: FormData) => void;
  readonly children: ComponentChildren;
}

export function closeDialog(bench: Workbench): void {
  bench.dialog.value = undefined;
}

export function FormDialog({ bench, title, action, onSubmit, children }: FormDialogProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const first = form.current?.querySelector("input");
    first?.focus();
    first?.select();
  }, []);
  return (
    <Dialog title={title} onClose={() => closeDialog(bench)}>
      <form
        ref={form}
        class="map-form"
        onSubmit={(event) => {
          event.preventDefault();
          try {
            onSubmit(new FormData(event.currentTarget));
            closeDialog(bench);
          } catch (error) {
            setFault(explain(error));
          }
        }}
      >
        {children}
        {fault && <p role="alert">{fault}</p>}
        {action && (
          <button type="submit" class="button primary">
            {action}
          </button>
        )}
      </form>
    </Dialog>
  );
}

export function NumberField({
  label,
  ...input
}: { readonly label: string } & Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "name" | "min" | "max" | "step" | "required" | "placeholder" | "defaultValue" | "onInput"
>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input type="number" required {...input} />
    </label>
  );
}
