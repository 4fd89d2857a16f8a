import { waveOf } from "@gridcade/game-invaders/rules";
import type { JSX } from "preact";
import { Icon } from "../../icon.js";
import { keys } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Session } from "../session.js";

/** A few words over the sky, for a moment. The first wave's also say how to play. */
export function Callout({ session }: { session: Session }): JSX.Element {
  const t = words();
  const callout = !session.paused && !session.outcome && session.parts.callout();
  const wave = waveOf(session.state);
  return (
    <div class="callout" aria-live="polite">
      {callout === "wave" && (
        <p>
          <b class="neon">{t.wave(wave)}</b>
          {wave > 1 && t.waveHint}
          {wave === 1 && (
            <>
              <span class="key-hint">
                <kbd>{keys.label("left")}</kbd> <kbd>{keys.label("right")}</kbd> {t.move}{" "}
                <kbd>{keys.label("fire")}</kbd> {t.holdToFire}
              </span>
              <span class="touch-hint">{t.touchHint}</span>
            </>
          )}
        </p>
      )}
      {callout === "beam" && (
        <p>
          <span>
            <Icon name="icon-beam" /> {t.beamReady} <kbd>{keys.label("beam")}</kbd>
          </span>
        </p>
      )}
      {callout === "record" && (
        <p>
          <span class="rank">
            <Icon name="icon-trophy" /> {t.rank(1)}
          </span>
        </p>
      )}
    </div>
  );
}
