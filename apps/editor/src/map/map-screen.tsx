import type { JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { app } from "../app.js";
import type { EditorHost } from "../format.js";
import { arrival } from "../passages/arrival.js";
import { loadSheets } from "./added-sheets.js";
import { Board } from "./board/board.js";
import { Dialogs } from "./dialogs/dialogs.js";
import { focusBoard, listenToKeys } from "./keys.js";
import { MapEditor } from "./map-editor.js";
import { type Kit, type MapDocument, onStranding } from "./model/index.js";
import { FirstSteps } from "./panels/first-steps.js";
import { Panels } from "./panels/panels.js";
import { PassageCard } from "./panels/passage-card.js";
import { StatusBar } from "./panels/status-bar.js";
import { ToolOptions, Tools } from "./panels/tools.js";
import { followStamps } from "./saved-stamps.js";
import { ToolInput } from "./tool-input.js";
import { words } from "./words/index.js";

/** After a click on a button, the arrows, Space and Enter are still the board's. One pressed by a key keeps them. */
function keepKeysOnBoard({ target, detail }: TargetedMouseEvent<HTMLElement>): void {
  const control = (target as Element).closest("button, summary, [type=checkbox]");
  if (detail > 0 && control && !control.closest("dialog")) focusBoard();
}

export function MapScreen({ document, host, kit }: { document: MapDocument; host: EditorHost; kit: Kit }): JSX.Element {
  const editor = useMemo(() => new MapEditor(document, kit, host), [document]);
  const toolInput = useMemo(() => new ToolInput(editor), [editor]);
  useLayoutEffect(() => {
    host.startingCell = () => editor.navigation.onMap(editor.navigation.cursor.peek());
    loadSheets();
    focusBoard();
    const stopListening = listenToKeys(editor, toolInput);
    const stopWatching = onStranding(document, ({ x, y, on }) => app.notify(words().stranded[on](x, y)));
    const stopPlaytesting = editor.playtester.follow();
    const stopFollowingStamps = followStamps();
    const stopArriving = arrival.subscribe((wanted) => {
      if (wanted?.name !== host.name.peek()) return;
      arrival.value = undefined;
      const cell = editor.navigation.onMap(wanted.cell);
      if (cell) editor.navigation.goTo(cell);
    });
    return () => {
      stopArriving();
      stopFollowingStamps();
      stopPlaytesting();
      stopListening();
      stopWatching();
      editor.inspection.dispose();
    };
  }, [editor]);

  return (
    <div class="map-screen" onClickCapture={keepKeysOnBoard}>
      <Tools editor={editor} />
      <Board editor={editor} toolInput={toolInput}>
        <FirstSteps editor={editor} />
        <PassageCard editor={editor} />
      </Board>
      <ToolOptions editor={editor} toolInput={toolInput} />
      <StatusBar editor={editor} toolInput={toolInput} />
      <Panels editor={editor} />
      <Dialogs editor={editor} />
    </div>
  );
}
