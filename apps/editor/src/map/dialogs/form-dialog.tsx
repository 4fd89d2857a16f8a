import { Dialog } from "@gridcade/game-kit";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../fields/form.js";
import type { MapEditor } from "../map-editor.js";
import { explain } from "../refusals.js";

interface FormDialogProps {
  readonly editor: MapEditor;
  readonly title: string;
  /** The label of its button. */
  readonly action: string;
  /** A `Refusal` that it throws is shown, and keeps the dialog open. With none, the fields edit the map themselves. */
  readonly onSubmit?: (data: FormData) => void;
  /** It cannot be sent yet. */
  readonly waiting?: boolean;
  readonly children: ComponentChildren;
}

export function closeDialog(editor: MapEditor): void {
  editor.dialog.value = undefined;
}

export function FormDialog({ editor, title, action, onSubmit, waiting, children }: FormDialogProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  function submit(data: FormData): void {
    try {
      onSubmit?.(data);
      closeDialog(editor);
    } catch (error) {
      setFault(explain(error));
    }
  }
  return (
    <Dialog title={title} onClose={() => closeDialog(editor)}>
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
