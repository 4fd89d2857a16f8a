import type { Bindings } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bindingsOf, changeSettings, settings } from "../settings.js";
import { words } from "../words.js";

/** An app's actions: the keys that they start with, and what to call them. */
export interface KeyTable<Action extends string = string> {
  readonly app: string;
  readonly defaults: Bindings<Action>;
  readonly labels: () => Record<Action, string>;
}

const SYMBOLS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const NOT_BINDABLE = new Set(["Tab", "Control", "Alt", "AltGraph", "Meta", "Dead"]);

function isKey(binding: string): boolean {
  return binding !== "Pointer" && !binding.startsWith("Pad");
}

/** What is printed on the first key of a binding. */
export function keyLabel(bindings: readonly string[]): string {
  const key = bindings.find(isKey);
  if (key === undefined) return words().noKey;
  return (
    words().keyNames[key] ?? SYMBOLS[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace(/^(?:Key|Digit)/, ""))
  );
}

export function KeySettings({ table }: { table: KeyTable }): JSX.Element {
  const [waiting, setWaiting] = useState<string>();
  const bindings = bindingsOf(table.app, table.defaults);
  const store = (keys: Record<string, string[]>): void =>
    void changeSettings({ keys: { ...settings.value.keys, [table.app]: keys } });

  function bind(action: string, event: KeyboardEvent): void {
    // Digits go by their place: on a French keyboard they need Shift.
    const key = /^\S$/.test(event.key) && !event.code.startsWith("Digit") ? event.key.toLowerCase() : event.code;
    const pressed = (binding: string): boolean => binding === key || binding === event.code;
    const freed = bindings[action]?.find((binding) => isKey(binding) && !pressed(binding));
    const next = { ...settings.value.keys[table.app] };
    for (const [other, keys] of Object.entries(bindings)) {
      // The action that had this key takes the one that is freed, so that none is left without.
      if (other === action) next[other] = [key, ...keys.filter((binding) => !isKey(binding))];
      else if (keys.some(pressed))
        next[other] = keys.flatMap((binding) => (pressed(binding) ? (freed ?? []) : binding));
    }
    store(next);
  }

  return (
    <details class="keys">
      <summary>{words().keys}</summary>
      {Object.entries(table.labels()).map(([action, label]) => (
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
              if (event.key !== "Escape" || table.defaults[action]?.includes("Escape")) bind(action, event);
              setWaiting(undefined);
            }}
            // Firefox clicks a button when Space is let go, whatever became of the press.
            onKeyUp={(event) => event.key === " " && bindings[action]?.[0] === "Space" && event.preventDefault()}
          >
            {waiting === action ? words().pressAKey : keyLabel(bindings[action] ?? [])}
          </button>
        </label>
      ))}
      <button type="button" class="button" onClick={() => store({})}>
        {words().resetKeys}
      </button>
    </details>
  );
}
