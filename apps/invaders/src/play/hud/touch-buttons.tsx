import { Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { words } from "../../words/index.js";

/** `createInput` takes any element with a `data-action` for a button that is held. */
export function TouchButtons({ beams }: { beams: number }): JSX.Element {
  const { actions } = words();
  const faces = {
    left: <Glyph name="back" />,
    right: <Glyph name="forward" />,
    beam: <Icon name={beams > 0 ? "icon-beam" : "icon-beam-empty"} />,
    fire: <Icon name="icon-fire" />,
  };
  return (
    <div class="touch-buttons">
      {Object.entries(faces).map(([action, face]) => (
        <button
          key={action}
          type="button"
          class={`button ${action}`}
          data-action={action}
          aria-label={actions[action as keyof typeof faces]}
          tabIndex={-1}
          onContextMenu={(event) => event.preventDefault()}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
