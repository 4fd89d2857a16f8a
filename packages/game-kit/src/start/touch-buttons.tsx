import type { JSX } from "preact";
import { Glyph } from "../ui/glyph.js";
import type { Controls } from "./controls.js";

const DIRECTIONS = ["Left", "Right", "Up", "Down"] as const;

/** An action is a direction if the gamepad's cross is bound to it; or an arrow key, and none of the gamepad's buttons. */
function directionOf(names: readonly string[]): string | undefined {
  const prefix = names.some((name) => name.startsWith("Pad")) ? "Pad" : "Arrow";
  if (names.some((name) => /^Pad[ABXY]$/.test(name))) return undefined;
  return DIRECTIONS.find((direction) => names.includes(prefix + direction))?.toLowerCase();
}

/** Directions under the left thumb, and the other actions under the right. The style shows them on a touch screen alone. */
export function TouchButtons<Action extends string>({ controls }: { controls: Controls<Action> }): JSX.Element {
  const cross = new Map<string, Action>();
  const others: Action[] = [];
  for (const action of Object.keys(controls.bindings) as Action[]) {
    const direction = directionOf(controls.bindings[action]);
    if (direction && !cross.has(direction)) cross.set(direction, action);
    else others.push(action);
  }
  return (
    <div class="touch-controls">
      <div class={cross.has("up") ? "touch-cross whole" : "touch-cross"}>
        {[...cross].map(([direction, action]) => (
          <button
            key={action}
            type="button"
            tabIndex={-1}
            class={direction}
            data-action={action}
            aria-label={controls.label(action)}
          >
            <Glyph name="up" />
          </button>
        ))}
      </div>
      <div class="touch-actions">
        {others.map((action) => (
          <button key={action} type="button" tabIndex={-1} data-action={action}>
            {controls.label(action)}
          </button>
        ))}
      </div>
    </div>
  );
}
