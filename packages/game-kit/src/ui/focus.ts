/** For a game screen's `onMouseDown`: a clicked button must not take the focus, or Space would press it again. */
export function keepKeysOnGame(event: MouseEvent): void {
  if (!(event.target as Element).closest("dialog")) event.preventDefault();
}

/** As a `ref` that stays the same, it is not called again on each render. */
export const focus = (element: HTMLElement | null): void => element?.focus();
