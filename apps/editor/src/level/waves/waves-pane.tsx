import { figuresOfWave } from "@gridcade/game-tower-defense/check";
import type { Level } from "@gridcade/tdl-parser";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../clamp.js";
import { ToolButton } from "../../icons.js";
import type { Findings } from "../findings.js";
import type { LevelDocument } from "../model/level-document.js";
import { fitsTimeline, LIMITS } from "../model/reading.js";
import type { Batch } from "../model/wave-edits.js";
import { StaleNotice } from "../stale-notice.js";
import { words } from "../words/index.js";
import { MonsterPalette } from "./monster-palette.js";
import { SelectionBar } from "./selection-bar.js";
import { WaveRow } from "./wave-row.js";

const SHORTEST_SPAN = 10;
/** In seconds. Monsters that come later still stand at the end. */
const LONGEST_SPAN = 36_000;
const MOST_ZOOM = 64;
const TICKS = [0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 18_000];
const TICK_PIXELS = 56;

interface WavesProps {
  readonly document: LevelDocument;
  readonly findings: Findings;
}

export function WavesPane({ document, findings }: WavesProps): JSX.Element {
  const t = words();
  const level = document.reading.value.huge ? undefined : document.lastGood.value;
  return (
    <section class="level-waves" aria-label={t.tabs.waves}>
      <StaleNotice document={document} />
      {level && fitsTimeline(level) && <Timeline document={document} findings={findings} level={level} />}
      {level && !fitsTimeline(level) && <p class="level-crowded note">{t.crowded(LIMITS.monsters, LIMITS.waves)}</p>}
    </section>
  );
}

function Timeline({ document, findings, level }: WavesProps & { level: Level }): JSX.Element {
  const t = words();
  const batch = useSignal<Batch>({ id: 1, count: 5, gap: 1 });
  const zoom = useSignal(1);
  const rulerWidth = useSignal(600);
  /** The scale stands still during a drag, or the monster would run from the pointer. */
  const heldSpan = useSignal<number | undefined>(undefined);
  const scroller = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const place = document.place.value;

  useEffect(() => {
    const watcher = new ResizeObserver(([entry]) => (rulerWidth.value = entry?.contentRect.width || 600));
    watcher.observe(ruler.current as HTMLElement);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (heldSpan.peek() !== undefined) return;
    const row = scroller.current?.querySelector(".level-wave.current");
    row?.querySelector(".level-wave-head")?.scrollIntoView({ block: "nearest" });
    row?.querySelector(".chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [place?.wave, place?.group?.first, zoom.value]);

  const longest = Math.max(...level.waves.map((wave) => figuresOfWave(wave).seconds));
  const span = heldSpan.value ?? clamp(5 * Math.ceil((longest * 1.1) / 5), SHORTEST_SPAN, LONGEST_SPAN);
  const tick = TICKS.find((seconds) => (seconds / span) * rulerWidth.value >= TICK_PIXELS) ?? LONGEST_SPAN;
  const verdict = findings.playtester.current.value;
  const livesLost = (wave: number): number => {
    const after = verdict?.details.waves[wave];
    return after ? (verdict.details.waves[wave - 1] ?? verdict.start).lives - after.lives : 0;
  };

  return (
    <fieldset disabled={!document.reading.value.level}>
      <MonsterPalette document={document} level={level} batch={batch} />
      <div ref={scroller} class="level-timeline" style={{ "--zoom": zoom.value, "--tick": `${(100 * tick) / span}%` }}>
        <div class="level-wave level-ruler">
          <div class="level-wave-head">
            <ToolButton
              icon="minus"
              label={t.shrinkTime}
              disabled={zoom.value === 1}
              onClick={() => (zoom.value /= 2)}
            />
            <ToolButton
              icon="plus"
              label={t.stretchTime}
              disabled={zoom.value === MOST_ZOOM}
              onClick={() => (zoom.value *= 2)}
            />
          </div>
          <div ref={ruler} class="level-track" aria-hidden="true">
            {Array.from({ length: Math.ceil(span / tick) }, (_, index) => (
              <span key={index} style={{ left: `${(100 * index * tick) / span}%` }}>
                {t.seconds(index * tick)}
              </span>
            ))}
          </div>
        </div>
        {level.waves.map((spawns, wave) => (
          <WaveRow
            key={wave}
            {...{ document, spawns, wave, span, heldSpan, batch }}
            pixelsPerSecond={rulerWidth.value / span}
            place={place?.wave === wave ? place : undefined}
            livesLost={livesLost(wave)}
          />
        ))}
      </div>
      <SelectionBar document={document} level={level} />
    </fieldset>
  );
}
