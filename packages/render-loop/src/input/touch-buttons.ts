import type { ActionState } from "./action-state.js";

/**
 * Elements with a `data-action`. A finger that came down on one holds the last that it was over, until it lifts.
 * Returns the function to call when the actions have changed.
 */
export function listenToButtons<Action extends string>(
  state: ActionState<Action>,
  actions: () => Action[],
  { target, seat }: { readonly target?: HTMLElement; readonly seat: number },
  signal: AbortSignal,
): () => void {
  const holder = (event: Event): string => `button ${(event as PointerEvent).pointerId}`;
  function actionAt(element: EventTarget | null): Action | undefined {
    const button = (element as Element | null)?.closest?.<HTMLElement>("[data-action]");
    const owner = button?.closest<HTMLElement>("[data-seat]")?.dataset.seat ?? seat;
    if (!button || Number(owner) !== seat || target?.contains(button) === false) return undefined;
    return actions().find((action) => action === button.dataset.action);
  }
  function hold(event: PointerEvent, element: EventTarget | null): void {
    const action = actionAt(element);
    if (action !== undefined) state.hold(holder(event), [action]);
  }

  addEventListener("pointerdown", (event) => event.button === 0 && hold(event, event.target), { signal });
  // A finger's events all go to the element that it came down on.
  addEventListener(
    "pointermove",
    (event) => state.holds(holder(event)) && hold(event, document.elementFromPoint(event.clientX, event.clientY)),
    { signal },
  );
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, (event) => state.release(holder(event)), { signal, capture: true });
  // A long press would open the browser's menu.
  addEventListener("contextmenu", (event) => actionAt(event.target) && event.preventDefault(), { signal });

  // The browser decides whether a finger scrolls before any listener hears of it, so only a style can keep it.
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  signal.addEventListener("abort", () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
  function restyle(): void {
    const buttons = actions().map((action) => `[data-action="${CSS.escape(action)}"]`);
    sheet.replaceSync(`${buttons}{touch-action:none!important;-webkit-user-select:none;user-select:none}`);
  }
  restyle();
  return restyle;
}
