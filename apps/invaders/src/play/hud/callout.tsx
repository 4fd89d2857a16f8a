import { Icon, keyLabel } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { bindings } from "../../keys.js";
import { words } from "../../words/index.js";
import type { Cabinet } from "../cabinet.js";

/** A few words over the sky, for a moment. The first wave's also say how to play. */
export function Callout({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const t = words();
  const callout = cabinet.screen.value === "playing" && cabinet.callout.value;
  const wave = cabinet.wave.value;
  const keys = bindings().game;
  return (
    <div class="callout" aria-live="polite">
      {callout === "wave" && (
        <p>
          <b class="neon">{t.wave(wave)}</b>
          {wave > 1 && t.waveHint}
          {wave === 1 && (
            <>
              <span class="key-hint">
                <kbd>{keyLabel(keys.left)}</kbd> <kbd>{keyLabel(keys.right)}</kbd> {t.move}{" "}
                <kbd>{keyLabel(keys.fire)}</kbd> {t.holdToFire}
              </span>
              <span class="touch-hint">{t.touchHint}</span>
            </>
          )}
        </p>
      )}
      {callout === "beam" && (
        <p>
          <span>
            <Icon name="icon-beam" /> {t.beamReady} <kbd>{keyLabel(keys.beam)}</kbd>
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
