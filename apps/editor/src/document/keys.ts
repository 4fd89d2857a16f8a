import { isTestPlayKey } from "@gridcade/game-kit";
import { closeLiveForm } from "../fields/form.js";
import type { EditorHost } from "../format.js";
import { actionOf, fieldOf, pressesControl } from "../keys.js";
import type { OpenDocument } from "./open-document.js";
import { backToLibrary } from "./opening.js";

/** The command for a key that works in both formats: save, play, undo, leave. */
export function commandFor(
  event: KeyboardEvent,
  openDocument: OpenDocument,
  host: EditorHost,
  endTestPlay?: () => void,
): (() => void) | undefined {
  const control = event.ctrlKey || event.metaKey;
  const key = event.key.toLowerCase();
  const field = fieldOf(event);
  const inDialog = document.querySelector("dialog[open]") !== null;
  const once = (act: () => unknown) => (): void => {
    if (event.repeat || (inDialog && !closeLiveForm())) return;
    // Ends the field's undo step, so that what is saved stays in the history.
    if (field && !field.isContentEditable) {
      field.blur();
      field.focus();
    }
    act();
  };
  const chord = control && !event.altKey ? key : undefined;
  const action = field || inDialog || pressesControl(event) ? undefined : actionOf(event);
  if (chord === "s" || action === "save") return once(() => openDocument.save());
  if (isTestPlayKey(event) || action === "play")
    return once(endTestPlay ?? (() => host.play({ from: host.startingCell?.() })));
  if (inDialog) return undefined;
  if (key === "escape") return field ? () => field.blur() : once(endTestPlay ?? (() => backToLibrary(openDocument)));
  if (endTestPlay || field?.matches("input:not([data-in-history]), textarea")) return undefined;
  if (action === "help") return once(host.showShortcuts);
  if (action === "undo" || (chord === "z" && !event.shiftKey)) return () => openDocument.document.undo();
  return action === "redo" || chord === "y" || chord === "z" ? () => openDocument.document.redo() : undefined;
}
