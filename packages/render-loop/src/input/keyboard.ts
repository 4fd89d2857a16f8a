import type { ActionState } from "./action-state.js";

/** Keys that belong to the page: typing, a dialog, the keys that work a focused control, the browser's shortcuts. */
function isForPage(event: KeyboardEvent): boolean {
  const within = (selector: string): boolean => Boolean((event.target as Element | null)?.closest?.(selector));
  return (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.defaultPrevented ||
    within("input, textarea, select, [contenteditable], dialog") ||
    ((event.key === " " || event.key === "Enter") && within("button, a[href], summary"))
  );
}

export function listenToKeyboard<Action extends string>(
  state: ActionState<Action>,
  boundTo: (...names: string[]) => Action[],
  signal: AbortSignal,
): void {
  const down = (event: KeyboardEvent): void => {
    // A browser's autofill sends a keydown with no key.
    const actions = boundTo(event.code, event.key?.toLowerCase());
    if (actions.length === 0 || isForPage(event)) return;
    event.preventDefault();
    // The repeats of a key whose press was never seen, such as the one that closed a menu, are no press.
    if (!event.repeat) state.hold(event.code, actions);
  };
  const up = (event: KeyboardEvent): void => {
    // macOS reports no release of the keys that were let go while Command was down.
    if (event.key === "Meta") state.releaseAll();
    else state.release(event.code);
  };
  addEventListener("keydown", down, { signal });
  addEventListener("keyup", up, { signal, capture: true });
}
