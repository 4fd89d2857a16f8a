import type { ActionState } from "./action-state.js";
import { createAliases } from "./layout.js";

const BUTTONS = "button, a[href], summary, input:is([type=button], [type=submit], [type=checkbox])";
const FIELDS = "input, textarea, select, [contenteditable]";

/** Presses that an input has taken from the browser. They are still news to the page's other inputs. */
const taken = /* @__PURE__ */ new WeakSet<Event>();

interface Scope {
  /** Keys are heard only while the focus is in it. */
  readonly target?: HTMLElement;
  /** Nor are they while this is scrolled out of sight. */
  shown(): Element | undefined;
}

function isScrolledAway(element: Element | undefined): boolean {
  const box = element?.getClientRects()[0];
  return (
    box !== undefined &&
    box.height > 0 &&
    (box.bottom <= 0 || box.right <= 0 || box.top >= innerHeight || box.left >= innerWidth)
  );
}

export function listenToKeyboard<Action extends string>(
  state: ActionState<Action>,
  boundTo: (...names: (string | undefined)[]) => Action[],
  { target, shown }: Scope,
  signal: AbortSignal,
): void {
  const aliasesOf = createAliases();
  const around = (event: Event, selector: string): Element | null | undefined =>
    (event.target as Element).closest?.(selector);
  /** Buttons that have the focus from a click, not from Tab. One of them may have started this game. */
  const clicked = new Set<unknown>([document.querySelector(":focus:not(:focus-visible)")]);

  /** Typing, a dialog, and the keys that work a button that was tabbed to. */
  function isForPage(event: KeyboardEvent): boolean {
    const button = around(event, BUTTONS);
    if (around(event, "dialog") || (event.defaultPrevented && !taken.has(event))) return true;
    if (button && clicked.has(button)) return false;
    return Boolean(around(event, FIELDS) || (button && (event.key === " " || event.key === "Enter")));
  }

  function actionsOf(event: KeyboardEvent): Action[] {
    const typed = event.key.toLowerCase();
    // Chords are the browser's, but some keyboards type "[" with AltGr, which is heard as Alt or as Ctrl+Alt.
    if (event.ctrlKey || event.altKey || event.metaKey) return event.getModifierState("AltGraph") ? boundTo(typed) : [];
    const meanings = [boundTo(event.code, typed), ...aliasesOf(event).map((alias) => boundTo(alias))];
    return meanings.find((actions) => actions.length > 0) ?? [];
  }

  function down(event: KeyboardEvent): void {
    // A browser's autofill sends a keydown with no key.
    const actions = event.key === undefined ? [] : actionsOf(event);
    if (actions.length === 0 || isForPage(event) || isScrolledAway(shown())) return;
    event.preventDefault();
    taken.add(event);
    // The repeats of a key whose press was never seen, such as the one that closed a menu, are no press.
    if (!event.repeat) state.hold(event.code, actions);
  }

  function up(event: KeyboardEvent): void {
    // Firefox clicks a button when Space is let go, whatever became of the press.
    if (event.key === " " && state.holds(event.code)) event.preventDefault();
    if (event.key === "Tab" && !state.holds(event.code)) clicked.clear();
    // macOS reports no release of the keys that were let go while Command was down.
    if (event.key === "Meta") state.releaseAll();
    else state.release(event.code);
  }

  function press(event: PointerEvent): void {
    for (const button of clicked) if (!(button as Element | null)?.isConnected) clicked.delete(button);
    clicked.add(around(event, BUTTONS));
    // A touch gives no focus by itself.
    if (target?.contains(event.target as Node) && !target.matches(":focus-within"))
      target.focus({ preventScroll: true });
  }

  if (target && !target.hasAttribute("tabindex")) target.tabIndex = 0;
  (target ?? window).addEventListener("keydown", down as EventListener, { signal });
  addEventListener("keyup", up, { signal, capture: true });
  addEventListener("pointerdown", press, { signal, capture: true });
}
