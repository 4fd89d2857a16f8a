import { isBinding } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../app/context.js";
import type { Keys } from "./keys.js";

const NOT_BINDABLE = new Set(["Tab", "Control", "Alt", "AltGraph", "Meta", "Dead"]);

export function KeySettings({ keys }: { keys: Keys }): JSX.Element {
  const t = useWords();
  const [waiting, setWaiting] = useState<string>();

  function bind(action: string, { key, code }: KeyboardEvent): void {
    // Digits go by their place: on a French keyboard they need Shift.
    const binding = /^\S$/.test(key) && !code.startsWith("Digit") ? key.toLowerCase() : code;
    if (!isBinding(binding)) return;
    if (key !== "Escape" || keys.defaults[action]?.includes("Escape")) keys.rebind(action, binding, code);
    setWaiting(undefined);
  }

  return (
    <details class="keys">
      <summary>{t.keys}</summary>
      {Object.entries(keys.labels()).map(([action, label]) => (
        <label key={action} class="setting">
          {label}
          <button
            type="button"
            class="button key"
            onClick={({ currentTarget }) => {
              currentTarget.focus();
              setWaiting(action);
            }}
            onBlur={() => setWaiting((now) => (now === action ? undefined : now))}
            onKeyDown={(event) => {
              if (waiting !== action || event.repeat || NOT_BINDABLE.has(event.key)) return;
              event.preventDefault();
              if (event.key !== "Shift") bind(action, event);
            }}
            onKeyUp={(event) => {
              // Shift is bound only if it is let go alone: it may be on its way to another key.
              if (waiting === action && event.key === "Shift") bind(action, event);
              // Firefox clicks a button when Space is let go, whatever became of the press.
              if (event.key === " " && keys.bindings()[action]?.[0] === "Space") event.preventDefault();
            }}
          >
            {waiting === action ? t.pressAKey : keys.label(action)}
          </button>
        </label>
      ))}
      <button type="button" class="button" onClick={keys.reset}>
        {t.resetKeys}
      </button>
    </details>
  );
}
