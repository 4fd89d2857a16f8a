import type { ElementType } from "@gridcade/eggmap";
import type { JSX } from "preact";
import { app } from "../../app.js";
import { ToolIcon } from "../../icons.js";
import type { MapEditor } from "../map-editor.js";
import type { Findings } from "../model/index.js";
import { words } from "../words/index.js";

const MISSING: Readonly<Record<string, ElementType | undefined>> = {
  "no-player": "player",
  "no-duck": "duck",
  "no-incubator": "incubator",
};

export function ProblemCount({ editor }: { readonly editor: MapEditor }): JSX.Element | null {
  const count = editor.inspection.findings.value?.diagnostics.length;
  return count ? <span class="count">{count}</span> : null;
}

/** The game's own check. A line leads to its cell, or picks what is missing. */
export function Problems({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const { findings, failure, pending } = editor.inspection;
  const diagnostics = findings.value?.diagnostics;
  const say = words();
  if (failure.value) return <p role="alert">{say.checkFailed(failure.value.message)}</p>;
  if (!diagnostics) return <p class="note">{say.checking}</p>;

  function follow({ code, cell }: Findings["diagnostics"][number]): void {
    const missing = MISSING[code];
    if (cell) editor.navigation.goTo({ x: cell[0], y: cell[1] });
    else if (missing) editor.tools.choose({ kind: "tile", tile: editor.tiles.tileFor(missing) });
    else if (code === "stray-passage-target") {
      const stray = editor.document.meta.peek().passages?.find((passage) => !editor.navigation.isPassage(passage));
      if (stray) editor.document.setTarget(stray, undefined);
    }
  }
  return (
    <ul class="map-list" aria-busy={pending} aria-live="polite">
      {diagnostics.length === 0 && (
        <li class="sound">
          <ToolIcon name="check" />
          {say.noProblem}
        </li>
      )}
      {diagnostics.map((problem, at) => {
        const { code, message, cell, unwinnable } = problem;
        const english = app.languages.current.value === "en" && !MISSING[code];
        return (
          <li key={at}>
            <button type="button" title={`${code}: ${message}`} onClick={() => follow(problem)}>
              <ToolIcon name="warning" />
              <span>
                {unwinnable && <strong>{say.unwinnable} </strong>}
                {english && cell
                  ? message.replace(
                      /^column \d+, row \d+: (.)(.*?)(; the map cannot be won)?$/,
                      (_, first, rest) => first.toUpperCase() + rest,
                    )
                  : (say.problems[code] ?? message)}
                {cell && <small>{` ${cell[0]}, ${cell[1]}`}</small>}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
