/** For a game screen's `onMouseDown`: a clicked button must not take the focus, or Space would press it again. */
export function keepKeysOnGame(event: MouseEvent): void {
  if (!(event.target as Element).closest("dialog")) event.preventDefault();
}
