let channel: BroadcastChannel | undefined;

/** Only in a page: under Node an open channel would keep the process alive. */
function open(): BroadcastChannel | undefined {
  if (globalThis.document && globalThis.BroadcastChannel) channel ??= new BroadcastChannel("gridcade:library");
  return channel;
}

export function announceChange(): void {
  open()?.postMessage(null);
}

/** Calls back when another tab has changed the library, or the choice of levels. Returns the function that stops it. */
export function onLibraryChange(callback: () => void): () => void {
  const listener = (): void => callback();
  open()?.addEventListener("message", listener);
  return () => channel?.removeEventListener("message", listener);
}
