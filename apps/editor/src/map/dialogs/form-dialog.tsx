import { Dialog } from "@gridcade/game-kit";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../fields/form.js";
import { explain, type Workbench } from "../workbench.js";

interface FormDialogProps {
  readonly bench: Workbench;
  readonly title: string;
  /** The label of its button. */
  readonly action: string;
  /** A `Refusal` that it throws is shown, and keeps the dialog open. With none, the fields edit the map themselves. */
  readonly onSubmit?: (data: FormData) => void;
  /** It cannot be sent yet. */
  readonly waiting?: boolean;
  readonly children: ComponentChildren;
}

export function closeDialog(bench: Workbench): void {
  bench.dialog.value = undefined;
}

export function FormDialog({ bench, title, action, onSubmit, waiting, children }: FormDialogProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  function submit(data: FormData): void {
    try {
      onSubmit?.(data);
      closeDialog(bench);
    } catch (error) {
      setFault(explain(error));
    }
  }
  return (
    <Dialog title={title} onClose={() => closeDialog(bench)}>
      <Form class="map-form" live={onSubmit ? undefined : true} onSubmit={submit}>
        {children}
        {fault && <p role="alert">{fault}</p>}
        <button type="submit" class="button primary" disabled={waiting}>
          {action}
        </button>
      </Form>
    </Dialog>
  );
}
