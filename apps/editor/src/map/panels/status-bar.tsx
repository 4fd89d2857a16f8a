import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { ToolButton, ToolIcon } from "../../icons.js";
import { keyOf } from "../../keys.js";
import { words as editorWords } from "../../words/index.js";
import { FULL_SIZE } from "../board/viewport.js";
import type { MapEditor } from "../map-editor.js";
import { nameOf } from "../palette/swatch.js";
import type { ToolInput } from "../tool-input.js";
import { words } from "../words/index.js";
import { VerdictShortcut } from "./map-verdict.js";

/** What follows the pointer is given as signals, so that a move draws no component again. */
export function StatusBar({
  editor,
  toolInput,
}: {
  readonly editor: MapEditor;
  readonly toolInput: ToolInput;
}): JSX.Element {
  const { viewport, document } = editor;
  const cell = useComputed(() =>
    editor.navigation.onMap(editor.navigation.cursor.value ?? editor.navigation.marked.value),
  );
  const place = useComputed(() => (cell.value ? `${cell.value.x}, ${cell.value.y}` : words().goTo));
  const details = useComputed(() => {
    const span = toolInput.span.value ?? document.selection.value;
    if (span && span.width * span.height > 1) return `${span.width} × ${span.height}`;
    void document.revision.value;
    const { element = -1, z } = (cell.value && document.pick(cell.value)) ?? {};
    const tile = document.tiles.value[element];
    if (!tile) return "";
    return [
      nameOf(tile, true) ?? words().tileNumber(element),
      `Z ${z}`,
      ...(tile.blocking && z ? [words().blocking] : []),
    ].join(" · ");
  });
  const zoom = useComputed(() => `${Math.max(1, Math.round((100 * viewport.camera.zoom) / FULL_SIZE))}%`);
  const goTo = (): void => {
    editor.dialog.value = { kind: "go-to" };
  };

  return (
    <div class="map-status">
      <button type="button" class="button small place" title={`${words().goTo} (Ctrl+G)`} onClick={goTo}>
        <ToolIcon name="target" />
        {place}
      </button>
      <span class="note details">{details}</span>
      <VerdictShortcut editor={editor} />
      <ToolButton
        icon="play"
        label={words().playHere}
        onClick={() =>
          editor.host.play({
            from: editor.navigation.onMap(
              editor.navigation.marked.peek() ?? document.selection.peek() ?? viewport.middle,
            ),
          })
        }
      />
      <span class="zoom">
        <ToolButton
          icon="minus"
          label={words().zoomOut}
          shortcut={keyOf("zoomOut")}
          onClick={() => viewport.zoomBy(Math.SQRT1_2)}
        />
        <button
          type="button"
          class="button small"
          title={words().fullSize}
          onClick={() => viewport.moveTo(viewport.requested.peek(), FULL_SIZE)}
        >
          {zoom}
        </button>
        <ToolButton
          icon="plus"
          label={words().zoomIn}
          shortcut={keyOf("zoomIn")}
          onClick={() => viewport.zoomBy(Math.SQRT2)}
        />
      </span>
      <ToolButton icon="fit" label={words().fit} shortcut={keyOf("fit")} onClick={() => viewport.fit()} />
      <ToolButton
        icon="grid"
        label={words().grid}
        shortcut={keyOf("grid")}
        pressed={editor.grid.value}
        onClick={() => editor.toggleGrid()}
      />
      <ToolButton
        icon="wrap"
        label={words().wrap}
        shortcut={keyOf("wrap")}
        pressed={viewport.wraps.value}
        onClick={() => viewport.toggleWrap()}
      />
      <ToolButton
        icon="help"
        label={editorWords().shortcuts}
        shortcut={keyOf("help")}
        onClick={editor.host.showShortcuts}
      />
    </div>
  );
}
