import type { JSX } from "preact";
import { ToolButton } from "../../icons.js";
import { keyOf, MAP_TURNS } from "../../keys.js";
import type { MapEditor } from "../map-editor.js";
import { isTurnable, TURNS, type Turn } from "../model/index.js";
import { words } from "../words/index.js";

interface TurnButtonsProps {
  readonly of: "held" | "map";
  readonly disabled?: boolean;
  readonly onTurn: (turn: Turn) => void;
}

function shortcutOf(turn: Turn): string {
  return turn === "rotateLeft" ? `Shift+${keyOf("rotateRight")}` : keyOf(turn);
}

export function TurnButtons({ of, disabled, onTurn }: TurnButtonsProps): JSX.Element {
  return (
    <>
      {TURNS.map((turn) => (
        <ToolButton
          key={turn}
          icon={turn}
          label={words().turns[of][turn]}
          shortcut={of === "map" ? keyOf(MAP_TURNS[turn]) : shortcutOf(turn)}
          disabled={disabled}
          onClick={() => onTurn(turn)}
        />
      ))}
    </>
  );
}

/** Offered only where there are tiles that it could apply to. */
export function TurnsPictures({ editor }: { readonly editor: MapEditor }): JSX.Element | null {
  const { choice, turnsPictures } = editor.tools;
  const held =
    choice.value.kind === "tile" ? [choice.value.tile] : choice.value.kind === "stamp" ? choice.value.stamp.tiles : [];
  const frames = new Set(Object.values(editor.document.meta.value.animations ?? {}).flat());
  const own = editor.document.tiles.value.filter((_, element) => !frames.has(element));
  if (!held.some(isTurnable) && !own.some(isTurnable)) return null;
  return (
    <ToolButton
      icon="picture"
      label={words().turnPictures}
      pressed={turnsPictures.value}
      onClick={() => {
        turnsPictures.value = !turnsPictures.peek();
      }}
    />
  );
}
