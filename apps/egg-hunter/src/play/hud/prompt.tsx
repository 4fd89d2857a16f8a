import { availableAct, nextQuota, type State } from "@gridcade/game-egg-hunter/rules";
import { hintFor } from "@gridcade/game-egg-hunter/view";
import type { JSX } from "preact";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Session } from "../session.js";

const touchOnly = matchMedia("(hover: none)");

function lineFor(state: State): string | undefined {
  const t = words();
  if (state.question) return state.question.kind === "deposit" ? t.askDeposit(state.player.eggs) : t.askTakeOff;
  const hint = hintFor(state);
  if (hint !== "walk") return hint && t.hints[hint];
  const arrows = (["up", "left", "down", "right"] as const).map(keys.label).join(" ");
  const how = touchOnly.matches ? t.walkByTouch : t.walkByKeys(arrows);
  return `${t.goal(nextQuota(state))} ${how}`;
}

/** The line at the foot of the screen: a question and its answers, or what to do next. */
export function Prompt({ session }: { session: Session }): JSX.Element {
  const t = words();
  const { state } = session;
  const act = availableAct(state);
  const line = lineFor(state);
  return (
    <div class={`prompt ${state.question ? "asking" : ""}`} aria-live="polite">
      {line && <p>{line}</p>}
      {act && (
        <button type="button" class="button primary" onClick={() => session.send({ action: "act", pressed: true })}>
          {t.acts[act]} <kbd>{keys.label("act")}</kbd>
        </button>
      )}
      {state.question && (
        <button type="button" class="button" onClick={() => session.send({ action: "decline" })}>
          {t.notNow} <kbd>{keys.label("menu")}</kbd>
        </button>
      )}
    </div>
  );
}
