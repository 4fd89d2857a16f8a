import { keyLabel } from "@gridcade/app-shell";
import { availableAct, nextQuota, type State } from "@gridcade/game-egg-hunter/rules";
import { hintFor } from "@gridcade/game-egg-hunter/view";
import type { JSX } from "preact";
import { bindings } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Hunt } from "../hunt.js";

const touchOnly = matchMedia("(hover: none)");

function lineFor(state: State): string | undefined {
  const t = words();
  if (state.question) return state.question.kind === "deposit" ? t.askDeposit(state.player.eggs) : t.askTakeOff;
  const hint = hintFor(state);
  if (hint !== "walk") return hint && t.hints[hint];
  const { up, left, down, right } = bindings().game;
  const how = touchOnly.matches ? t.walkByTouch : t.walkByKeys([up, left, down, right].map(keyLabel).join(" "));
  return `${t.goal(nextQuota(state))} ${how}`;
}

/** The line at the foot of the screen: a question and its answers, or what to do next. */
export function Prompt({ hunt }: { hunt: Hunt }): JSX.Element {
  const t = words();
  const { state } = hunt;
  const act = availableAct(state);
  const line = lineFor(state);
  return (
    <div class={`prompt ${state.question ? "asking" : ""}`} aria-live="polite">
      {line && <p>{line}</p>}
      {act && (
        <button type="button" class="button primary" onClick={() => hunt.act()}>
          {t.acts[act]} <kbd>{keyLabel(bindings().game.act)}</kbd>
        </button>
      )}
      {state.question && (
        <button type="button" class="button" onClick={() => hunt.decline()}>
          {t.notNow} <kbd>{keyLabel(bindings().menu.menu)}</kbd>
        </button>
      )}
    </div>
  );
}
