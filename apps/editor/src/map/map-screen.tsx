import { useSignal } from "@preact/signals";
import type { JSX, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Desk } from "../format.js";
import { loadSheets } from "./added-sheets.js";
import { Board } from "./board/board.js";
import { Dialogs } from "./dialogs/dialogs.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keys.js";
import type { Kit, MapDocument } from "./model/index.js";
import { Palette } from "./palette/palette.js";
import { FirstSteps } from "./panels/first-steps.js";
import { Layers } from "./panels/layers.js";
import { MapPanel } from "./panels/map-panel.js";
import { PassageCard } from "./panels/passage-card.js";
import { ProblemCount, Problems } from "./panels/problems.js";
import { StatusBar } from "./panels/status-bar.js";
import { ToolOptions, Tools } from "./panels/tools.js";
import { words } from "./words/index.js";
import { type Panel, Workbench } from "./workbench.js";

const PANELS = { tiles: Palette, problems: Problems, layers: Layers, map: MapPanel } as const;
const TABS: readonly Panel[] = ["tiles", "layers", "map", "problems"];
/** From here there is room for every panel at once. As in map.css. */
const WIDE = "(min-width: 78rem)";

/** After a click on a button, the arrows, Space and Enter are still the board's. One pressed by a key keeps them. */
function keepKeysOnBoard({ target, detail, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
  const control = (target as Element).closest("button, summary, [type=checkbox]");
  if (detail > 0 && control && !control.closest("dialog"))
    currentTarget.querySelector<HTMLElement>(".map-canvas")?.focus();
}

export function MapScreen({ document, desk, kit }: { document: MapDocument; desk: Desk; kit: Kit }): JSX.Element {
  const bench = useMemo(() => new Workbench(document, kit, desk), [document]);
  const hand = useMemo(() => new Hand(bench), [bench]);
  useLayoutEffect(() => {
    desk.startingCell = () => bench.onMap(bench.cursor.peek());
    loadSheets();
    const stopListening = listenToKeys(bench, hand);
    return () => {
      stopListening();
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

function Panels({ bench }: { bench: Workbench }): JSX.Element {
  const query = useMemo(() => matchMedia(WIDE), []);
  const wide = useSignal(query.matches);
  useLayoutEffect(() => {
    query.onchange = () => {
      wide.value = query.matches;
    };
    return () => {
      query.onchange = null;
    };
  }, []);
  const title = (panel: Panel): JSX.Element => (
    <>
      {words().panels[panel]}
      {panel === "problems" && <ProblemCount bench={bench} />}
    </>
  );
  const section = (panel: Panel): JSX.Element => {
    const Content = PANELS[panel];
    return (
      <section key={panel} class={`map-panel for-${panel}`} aria-label={words().panels[panel]}>
        {wide.value && panel !== "tiles" && <h2>{title(panel)}</h2>}
        <Content bench={bench} />
      </section>
    );
  };
  if (wide.value) {
    return (
      <>
        <aside class="map-side">{section("tiles")}</aside>
        <aside class="map-inspector">{(["layers", "map", "problems"] as const).map(section)}</aside>
      </>
    );
  }

  const open = bench.panel.value;
  return (
    <aside class="map-side">
      <nav class="map-tabs">
        {TABS.map((panel) => (
          <button
            key={panel}
            type="button"
            aria-expanded={panel === open}
            onClick={() => {
              // On a phone, a second tap gives the panel's room to the board.
              bench.panel.value = panel === open && matchMedia("(max-width: 40rem)").matches ? undefined : panel;
            }}
          >
            {title(panel)}
          </button>
        ))}
      </nav>
      {open && section(open)}
    </aside>
  );
}
