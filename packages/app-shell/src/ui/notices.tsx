import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { words } from "../words.js";

interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

const notices = signal<readonly Notice[]>([]);

/** Shows a line for as long as it takes to read, over whatever screen is up. */
export function notify(text: string, action?: Notice["action"]): void {
  const notice = { text, action };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-3);
  const dismiss = (): void => {
    notices.value = notices.value.filter((other) => other !== notice);
  };
  setTimeout(dismiss, (action ? 5000 : 1500) + text.length * 50);
}

/** What was said about one screen does not follow the player to the next. */
export function clearNotices(): void {
  notices.value = notices.peek().filter(({ text }) => text === words().storageFailed);
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {notices.value.map(({ text, action }) => (
        <p key={text}>
          {text}
          {action && (
            <button type="button" class="button" onClick={action.run}>
              {action.label}
            </button>
          )}
        </p>
      ))}
    </div>
  );
}
