import type { JSX } from "preact";
import { type Action, keys } from "../../keys.js";
import { words } from "../../words/index.js";

/** The keys that no button names. */
export function KeyLegend(): JSX.Element {
  const t = words();
  const row = (label: string, ...actions: Action[]): JSX.Element => (
    <li>
      {actions.map((action) => (
        <kbd key={action}>{keys.label(action)}</kbd>
      ))}
      {label}
    </li>
  );
  return (
    <ul class="key-legend">
      {row(t.cursor, "left", "up", "down", "right")}
      {row(t.actions.pause, "pause")}
      {row(t.actions.speed, "speed")}
      {row(t.actions.menu, "menu")}
    </ul>
  );
}
