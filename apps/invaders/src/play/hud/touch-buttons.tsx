import { Glyph, Icon } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { words } from "../../words/index.js";
import type { Cabinet } from "../cabinet.js";

/** `createInput` takes any element with a `data-action` for a button that is held. */
export function TouchButtons({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const { actions } = words();
  const faces = {
    left: <Glyph name="back" />,
    right: <Glyph name="forward" />,
    beam: <Icon name={cabinet.beams.value > 0 ? "icon-beam" : "icon-beam-empty"} />,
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
