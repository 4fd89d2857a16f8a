import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ToolButton, ToolIcon } from "../../icons.js";
import type { MapEditor } from "../map-editor.js";
import { Swatch } from "../palette/swatch.js";
import { words } from "../words/index.js";

const STEPS = ["island", "player", "duck", "incubator"] as const;

/** Leads from an empty sea to a map that plays. It is not shown for one that opened whole. */
export function FirstSteps({ editor }: { readonly editor: MapEditor }): JSX.Element | null {
  const closed = useSignal(false);
  const needed = useRef<boolean | undefined>(undefined);
  const missing = useComputed(() => {
    const diagnostics = editor.inspection.findings.value?.diagnostics;
    if (!diagnostics) return undefined;
    const lacking = STEPS.filter((step) => diagnostics.some(({ code }) => code === `no-${step}`));
    const bare = lacking.length > 0 && !editor.document.map.layers[1]?.some((element) => element >= 0);
    return bare ? ["island" as const, ...lacking] : lacking;
  }).value;
  if (!missing) return null;
  needed.current ??= missing.length > 0;
  if (!needed.current || closed.value || editor.navigation.passage.value) return null;

  const choice = editor.tools.choice.value;
  const [next] = missing;
  return (
    <section class="first-steps" aria-label={words().firstSteps}>
      <ol>
        {STEPS.map((step) => {
          const tile = step === "island" ? editor.tiles.iconOf("meadow") : editor.tiles.tileFor(step);
          const done = !missing.includes(step);
          return (
            <li key={step}>
              <button
                type="button"
                class={`button small ${done ? "done" : ""}`}
                aria-label={`${words().steps[step]}${done ? ` (${words().done})` : ""}`}
                aria-pressed={
                  step === "island"
                    ? choice.kind === "terrain" && choice.terrain === "meadow"
                    : choice.kind === "tile" && choice.tile.type === step
                }
                onClick={() =>
                  editor.tools.choose(
                    step === "island" ? { kind: "terrain", terrain: "meadow" } : { kind: "tile", tile },
                  )
                }
              >
                <Swatch picture={tile} />
                <span>{words().steps[step]}</span>
                {done && <ToolIcon name="check" />}
              </button>
            </li>
          );
        })}
      </ol>
      <ToolButton
        icon="close"
        label={words().hideSteps}
        onClick={() => {
          closed.value = true;
        }}
      />
      <p aria-live="polite">{words().advice[next ?? "play"]}</p>
    </section>
  );
}
