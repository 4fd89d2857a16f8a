import type { JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { app } from "../app.js";
import type { Desk } from "../format.js";
import { loadSheets } from "./added-sheets.js";
import { Board } from "./board/board.js";
import { Dialogs } from "./dialogs/dialogs.js";
import { Hand } from "./hand.js";
import { focusBoard, listenToKeys } from "./keys.js";
import { type Kit, type MapDocument, onStranding } from "./model/index.js";
import { FirstSteps } from "./panels/first-steps.js";
import { Panels } from "./panels/panels.js";
import { PassageCard } from "./panels/passage-card.js";
import { StatusBar } from "./panels/status-bar.js";
import { ToolOptions, Tools } from "./panels/tools.js";
import { words } from "./words/index.js";
import { Workbench } from "./workbench.js";

/** After a click on a button, the arrows, Space and Enter are still the board's. One pressed by a key keeps them. */
function keepKeysOnBoard({ target, detail }: TargetedMouseEvent<HTMLElement>): void {
  const control = (target as Element).closest("button, summary, [type=checkbox]");
  if (detail > 0 && control && !control.closest("dialog")) focusBoard();
}

export function MapScreen({ document, desk, kit }: { document: MapDocument; desk: Desk; kit: Kit }): JSX.Element {
  const bench = useMemo(() => new Workbench(document, kit, desk), [document]);
  const hand = useMemo(() => new Hand(bench), [bench]);
  useLayoutEffect(() => {
    desk.startingCell = () => bench.onMap(bench.cursor.peek());
    loadSheets();
    focusBoard();
    const stopListening = listenToKeys(bench, hand);
    const stopWatching = onStranding(document, ({ x, y, on }) => app.notify(words().stranded[on](x, y)));
    return () => {
      stopListening();
      stopWatching();
      bench.inspection.dispose();
    };
  }, [bench]);

  return (
    <div class="map-screen" onClickCapture={keepKeysOnBoard}>
      <Tools bench={bench} />
      <Board bench={bench} hand={hand}>
        <FirstSteps bench={bench} />
        <PassageCard bench={bench} />
      </Board>
      <ToolOptions bench={bench} hand={hand} />
      <StatusBar bench={bench} hand={hand} />
      <Panels bench={bench} />
      <Dialogs bench={bench} />
    </div>
  );
}
