import {
  isInSight,
  kindOfStage,
  markedSwoops,
  type State,
  TEACHING_STAGES,
  toTicks,
  waveOf,
} from "@gridcade/game-invaders/rules";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Session } from "../session.js";

/** A banner that teaches gets longer. Each has gone by the time that the first squad dips. */
const BANNER_TICKS = { teaching: toTicks(3), other: toTicks(2) };
const LEARNT_KILLS = 3;

function ControlsHint(): JSX.Element {
  const t = words();
  return (
    <>
      <span class="key-hint">
        <kbd>{keys.label("left")}</kbd> <kbd>{keys.label("right")}</kbd> {t.move} <kbd>{keys.label("fire")}</kbd>{" "}
        {t.holdToFire}
      </span>
      <span class="touch-hint">{t.touchHint}</span>
    </>
  );
}

/** What Arcade says as a stage begins or ends, if it is doing either. */
export function stageBanner({ arcade }: State): JSX.Element | undefined {
  const t = words();
  if (!arcade) return undefined;
  const { stage, clock, rest, perfect } = arcade;
  const kind = kindOfStage(stage);
  if (rest > 0 && perfect)
    return (
      <p key="perfect">
        <b class="neon">{t.perfect}</b>
      </p>
    );
  if (clock >= BANNER_TICKS[stage <= TEACHING_STAGES ? "teaching" : "other"]) return undefined;
  return (
    <p key={stage}>
      <b class="neon">{{ formation: t.stage(stage), raid: t.raid, boss: t.foes.boss.name }[kind]}</b>
      {stage === 1 && <ControlsHint />}
      {stage === 2 && t.comboTip}
      {kind === "raid" && t.raidHint}
      {kindOfStage(stage + 1) === "boss" && t.bossNext}
    </p>
  );
}

function announcement({ state, parts }: Session): JSX.Element | undefined {
  const t = words();
  const callout = parts.callout();
  const wave = waveOf(state);
  if (!callout || (callout === "wave" && state.arcade)) return undefined;
  if (callout === "wave")
    return (
      <p>
        <b class="neon">{t.wave(wave)}</b>
        {wave > 1 ? t.waveHint : <ControlsHint />}
      </p>
    );
  if (callout === "beam")
    return (
      <p>
        <span>
          <Icon name="icon-beam" /> {t.beamReady} <kbd>{keys.label("beam")}</kbd>
        </span>
      </p>
    );
  if (callout === "record" || callout === "overtaken")
    return (
      <p>
        <span class="rank">
          <Icon name="icon-trophy" /> {callout === "record" ? t.rank(1) : t.overtaken}
        </span>
      </p>
    );
  return (
    <p>
      <span>
        <Icon name={`bonus-${callout}`} /> {t.weapons[callout].name}
      </span>
      {t.weapons[callout].hint}
    </p>
  );
}

/** What a player of the first stage has yet to find out, at the moment when it is of use. */
function lesson({ arcade }: State): JSX.Element | undefined {
  const t = words();
  if (arcade?.stage !== 1) return undefined;
  if (arcade.foes.some((foe) => foe.kind === "courier" && isInSight(foe)))
    return (
      <p key="courier" class="lesson">
        <span>
          <Icon name="courier" /> {t.courierHint}
        </span>
      </p>
    );
  return markedSwoops(arcade).length > 0 && arcade.tally.closeKills < LEARNT_KILLS ? (
    <p key="swoop" class="lesson">
      {t.swoopTip}
    </p>
  ) : undefined;
}

/** A few words over the sky, for a moment. The first wave's also say how to play. */
export function Callout({ session }: { session: Session }): JSX.Element {
  const isLive = !session.paused && !session.outcome && session.countIn === 0;
  return (
    <div class="callout" aria-live="polite">
      {isLive && (stageBanner(session.state) ?? announcement(session) ?? lesson(session.state))}
    </div>
  );
}
