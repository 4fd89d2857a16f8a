// An editor tries a level by opening its game in a frame, and handing it the file. So neither imports the other.
import { effect } from "@preact/signals";
import { type App, TEST_PLAY_QUERY } from "./app.js";

export interface TestPlayFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

type Message =
  { readonly testPlay: "ready" | "over" } | { readonly testPlay: "open"; readonly files: readonly TestPlayFile[] };

/** The key that starts a test play also ends it. */
export function isTestPlayKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  const control = ctrlKey || metaKey;
  return !shiftKey && !altKey && ((key === "F5" && !control) || (key === "Enter" && control));
}

function listen(from: () => Window | null, hear: (message: Message) => void, signal?: AbortSignal): void {
  const listener = ({ source, origin, data }: MessageEvent): void => {
    if (source === from() && origin === location.origin && data?.testPlay) hear(data);
  };
  addEventListener("message", listener, { signal });
}

/** For a game: in a test play, takes the editor's files as if they had been dropped, one after another. */
export function acceptTestPlay(app: App, openFiles: (files: File[]) => Promise<void>): void {
  if (!app.isTestPlay) return;
  const tell = (testPlay: "ready" | "over"): void => parent.postMessage({ testPlay }, location.origin);
  listen(
    () => parent,
    async (message) => {
      if (message.testPlay !== "open") return;
      for (const { name, bytes } of message.files)
        await openFiles([new File([bytes as Uint8Array<ArrayBuffer>], name)]);
      // It ends on the game's first screen, unless a replay or a file's problems lie over that.
      effect(() => {
        if (app.route.value.length === 0 && !app.replaying.value && app.problems.value.length === 0) tell("over");
      });
    },
  );
  addEventListener(
    "keydown",
    (event) => {
      if (!isTestPlayKey(event)) return;
      event.preventDefault();
      if (!event.repeat) tell("over");
    },
    { capture: true },
  );
  tell("ready");
}

/** For an editor: loads a game in a frame, and gives it the files. Returns the function that stops listening. */
export function startTestPlay(
  frame: HTMLIFrameElement,
  game: string,
  files: readonly TestPlayFile[],
  onOver: () => void,
): () => void {
  const listening = new AbortController();
  listen(
    () => frame.contentWindow,
    ({ testPlay }) => {
      if (testPlay === "over") return onOver();
      frame.contentWindow?.postMessage({ testPlay: "open", files }, location.origin);
      frame.contentWindow?.focus();
    },
    listening.signal,
  );
  frame.src = `${game}${TEST_PLAY_QUERY}`;
  return () => listening.abort();
}
