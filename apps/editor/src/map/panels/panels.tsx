import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { VerdictBadge } from "../../verdict/verdict-pane.js";
import type { MapEditor, Panel } from "../map-editor.js";
import { BrushSwatch } from "../palette/chosen-tile.js";
import { Palette } from "../palette/palette.js";
import { words } from "../words/index.js";
import { Layers } from "./layers.js";
import { MapPanel } from "./map-panel.js";
import { MapVerdict } from "./map-verdict.js";
import { ProblemCount, Problems } from "./problems.js";

const PANELS = { tiles: Palette, problems: Problems, layers: Layers, map: MapPanel, verdict: MapVerdict } as const;
const TABS: readonly Panel[] = ["tiles", "layers", "map", "problems", "verdict"];
/** As in map.css: room for every panel at once; and a phone, either way up, where they are drawers over the map. */
const WIDE = "(min-width: 78rem) and (height > 30rem)";
const PHONE = "(max-width: 40rem), (max-height: 30rem)";

function useMedia(text: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(text).matches);
  useLayoutEffect(() => {
    const query = matchMedia(text);
    query.onchange = () => setMatches(query.matches);
    return () => {
      query.onchange = null;
    };
  }, [text]);
  return matches;
}

export function Panels({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const [wide, phone] = [useMedia(WIDE), useMedia(PHONE)];
  useLayoutEffect(() => {
    if (!phone) return undefined;
    const fold = ({ target }: Event): void => {
      if ((target as Element).closest(".map-board")) editor.panel.value = undefined;
    };
    addEventListener("pointerdown", fold, { capture: true });
    return () => removeEventListener("pointerdown", fold, { capture: true });
  }, [phone]);
  const title = (panel: Panel): JSX.Element => (
    <>
      {words().panels[panel]}
      {panel === "problems" && <ProblemCount editor={editor} />}
      {panel === "verdict" && !wide && <VerdictBadge report={editor.playtester.current.value} />}
    </>
  );
  const section = (panel: Panel, hidden = false): JSX.Element => {
    const Content = PANELS[panel];
    return (
      <section key={panel} class={`map-panel for-${panel}`} aria-label={words().panels[panel]} hidden={hidden}>
        {wide && panel !== "tiles" && <h2>{title(panel)}</h2>}
        <Content editor={editor} />
      </section>
    );
  };
  if (wide) {
    return (
      <>
        <aside class="map-side">{section("tiles")}</aside>
        <aside class="map-inspector">{TABS.slice(1).map((panel) => section(panel))}</aside>
      </>
    );
  }

  const open = editor.panel.value ?? (phone ? undefined : "tiles");
  return (
    <aside class="map-side">
      <nav class="map-tabs">
        {TABS.map((panel) => (
          <button
            key={panel}
            type="button"
            aria-expanded={panel === open}
            onClick={() => {
              editor.panel.value = panel === open && phone ? undefined : panel;
            }}
          >
            {phone && panel === "tiles" && <BrushSwatch editor={editor} />}
            {title(panel)}
          </button>
        ))}
      </nav>
      {/* Only hidden, so that it keeps its filter and its place. */}
      {section("tiles", open !== "tiles")}
      {open && open !== "tiles" && section(open)}
    </aside>
  );
}
