import { effect } from "@preact/signals";
import { route } from "../route.js";
import { problems } from "../ui/problems-dialog.js";
import { isTrial } from "./flag.js";

// The editor tries a level by opening its game in a frame, and handing it the file. Apps never import each other.

export interface TrialFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

type Message = { readonly trial: "ready" | "over" } | { readonly trial: "open"; readonly files: readonly TrialFile[] };

/** The key that starts a trial also ends it. */
export function isTrialKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  const control = ctrlKey || metaKey;
  return !shiftKey && !altKey && ((key === "F5" && !control) || (key === "Enter" && control));
}

function listen(from: () => Window | null, hear: (message: Message) => void, signal?: AbortSignal): void {
  const listener = ({ source, origin, data }: MessageEvent): void => {
    if (source === from() && origin === location.origin && data?.trial) hear(data);
  };
  addEventListener("message", listener, { signal });
}

/** For a game: in a trial, takes the editor's files as if they had been dropped, one after another. */
export function acceptTrial(openFiles: (files: File[]) => Promise<void>): void {
  if (!isTrial()) return;
  const tell = (trial: "ready" | "over"): void => parent.postMessage({ trial }, location.origin);
  listen(
    () => parent,
    async (message) => {
      if (message.trial !== "open") return;
      for (const { name, bytes } of message.files)
        await openFiles([new File([bytes as Uint8Array<ArrayBuffer>], name)]);
      effect(() => void (route.value.length === 0 && problems.value.length === 0 && tell("over")));
    },
  );
  addEventListener(
    "keydown",
    (event) => {
      if (!isTrialKey(event)) return;
      event.preventDefault();
      if (!event.repeat) tell("over");
    },
    { capture: true },
  );
  tell("ready");
}

/** For the editor: loads a game in a frame, and gives it the files. Returns the function that stops listening. */
export function startTrial(
  frame: HTMLIFrameElement,
  game: string,
  files: readonly TrialFile[],
  onOver: () => void,
): () => void {
  const listening = new AbortController();
  listen(
    () => frame.contentWindow,
    ({ trial }) => {
      if (trial === "over") return onOver();
      frame.contentWindow?.postMessage({ trial: "open", files }, location.origin);
      frame.contentWindow?.focus();
    },
    listening.signal,
  );
  frame.src = `${game}?trial`;
  return () => listening.abort();
}
