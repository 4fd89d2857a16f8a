import { isTestPlayKey } from "@gridcade/game-kit";
import { closeLiveForm } from "../fields/form.js";
import type { Desk } from "../format.js";
import { actionOf, fieldOf, pressesControl } from "../keys.js";
import { backToLibrary } from "./opening.js";
import type { Sitting } from "./sitting.js";

/** What a key does, if it is the desk's. */
export function commandFor(
  event: KeyboardEvent,
  sitting: Sitting,
  desk: Desk,
  endTrial?: () => void,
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
  if (chord === "s" || action === "save") return once(() => sitting.save());
  if (isTestPlayKey(event) || action === "play")
    return once(endTrial ?? (() => desk.play({ from: desk.startingCell?.() })));
  if (inDialog) return undefined;
  if (key === "escape") return field ? () => field.blur() : once(endTrial ?? (() => backToLibrary(sitting)));
  if (endTrial || field?.matches("input:not([data-in-history]), textarea")) return undefined;
  if (action === "help") return once(desk.showShortcuts);
  if (action === "undo" || (chord === "z" && !event.shiftKey)) return () => sitting.document.undo();
  return action === "redo" || chord === "y" || chord === "z" ? () => sitting.document.redo() : undefined;
}
