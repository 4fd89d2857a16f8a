import { availableAct, landOf, nextQuota, type State } from "@gridcade/game-egg-hunter/rules";
import { hintFor, queueIfDeposited, type Warning, warningFor, winsIn } from "@gridcade/game-egg-hunter/view";
import { formatClock } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { Icon } from "../../icons.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import { type Session, toggleSpeed } from "../session.js";

const touchOnly = matchMedia("(hover: none)");

function lineFor(state: State): string | undefined {
  const t = words();
  if (state.question?.kind === "take-off") return t.askTakeOff;
  if (state.question) {
    const queue = queueIfDeposited(state);
    return `${t.askDeposit(state.player.eggs)} ${queue ? t.busyFor(formatClock(Math.ceil(queue))) : ""}`.trim();
  }
  if (warningFor(state) && !landOf(state).vehicle) return undefined;
  const hint = hintFor(state);
  if (hint !== "walk") return hint && t.hints[hint];
  const arrows = (["up", "left", "down", "right"] as const).map(keys.label).join(" ");
  const how = touchOnly.matches ? t.walkByTouch : t.walkByKeys(arrows);
  return `${t.goal(nextQuota(state))} ${how}`;
}

interface CountdownProps {
  readonly icon: string;
  readonly seconds: number;
  readonly text: string;
  readonly class?: string;
}

function Countdown({ icon, seconds, text, class: kind = "" }: CountdownProps): JSX.Element {
  return (
    <p class={`countdown ${kind}`}>
      <Icon name={icon} />
      <span>{text}</span>
      {/* A screen reader would say the whole line again each second. */}
      {seconds > 0 && <b aria-hidden="true">{formatClock(Math.ceil(seconds))}</b>}
    </p>
  );
}

function LastDucks({ seconds, hope }: Warning): JSX.Element {
  const t = words();
  const text = `${seconds > 0 ? t.lastDucks : t.noDucks} ${t.hopes[hope]}`;
  return <Countdown icon="icon-duck" class="last-ducks" {...{ seconds, text }} />;
}

/** The line at the foot of the screen: a question and its answers, or what to do next. */
export function Prompt({ session }: { session: Session }): JSX.Element {
  const t = words();
  const { state } = session;
  const act = availableAct(state);
  const warning = warningFor(state);
  const toWin = act ? undefined : winsIn(state);
  const line = toWin ? undefined : lineFor(state);
  return (
    <div class={`prompt ${state.question ? "asking" : ""}`} aria-live="polite">
      {warning && !state.question && !toWin && <LastDucks {...warning} />}
      {toWin && <Countdown icon="icon-medal" seconds={toWin} text={t.enough} />}
      {toWin && session.speed === 1 && (
        <button type="button" class="button" onClick={() => toggleSpeed(session)}>
          {t.fastForward} <kbd>{keys.label("speed")}</kbd>
        </button>
      )}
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
