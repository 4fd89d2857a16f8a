import { Sprite } from "@gridcade/game-kit";
import { figuresOfWave } from "@gridcade/game-tower-defense/check";
import { kindOf } from "@gridcade/game-tower-defense/rules";
import type { Spawn } from "@gridcade/tdl-parser";
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { assets } from "../assets.js";
import type { LevelDocument } from "../model/level-document.js";
import { holds, type Place } from "../model/place.js";
import { addMonsters, type Batch, timesOf } from "../model/wave-edits.js";
import { portraitStyle } from "../portrait.js";
import { levelWords, words } from "../words/index.js";
import { addBatch } from "./monster-palette.js";
import { pressOnTrack, secondsAt, snap } from "./track-drag.js";
import { pressOnWave } from "./wave-keys.js";

/** Monsters nearer each other than this, in pixels, step out of line so that each can be seen. */
const CROWDED = 16;

interface WaveRowProps {
  readonly document: LevelDocument;
  readonly spawns: readonly Spawn[];
  readonly wave: number;
  /** The seconds that the track's width stands for. */
  readonly span: number;
  readonly heldSpan: Signal<number | undefined>;
  readonly pixelsPerSecond: number;
  readonly batch: ReadonlySignal<Batch>;
  /** The selection, if it is in this wave. */
  readonly place?: Place;
  /** By the bot, in this wave. */
  readonly livesLost: number;
}

export function WaveRow(props: WaveRowProps): JSX.Element {
  const { document, spawns, wave, span, heldSpan, pixelsPerSecond, batch, place, livesLost } = props;
  const t = words();
  const names = levelWords();
  const head = useRef<HTMLButtonElement>(null);
  const figures = figuresOfWave(spawns);
  const group = place?.group;
  // Each key press gives a new level, in which all waves but one are as they were.
  const monsters = useMemo(() => {
    const times = timesOf(spawns);
    let lane = 0;
    return spawns.map(({ id, delay }, index) => {
      lane = index > 0 && delay * pixelsPerSecond < CROWDED ? (lane + 1) % 3 : 0;
      const time = times[index] as number;
      return (
        <span
          key={index}
          class={`level-monster level-portrait ${holds(group, index) ? "chosen" : ""}`}
          data-index={index}
          data-lane={lane}
          title={`${names.monsters[kindOf(id)]}, ${t.seconds(time)}`}
          style={`left: ${100 * Math.min(1, time / span)}%; ${portraitStyle(kindOf(id))}`}
        />
      );
    });
  }, [JSON.stringify([spawns, group]), span, pixelsPerSecond, t]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const timeline = head.current?.closest(".level-timeline");
    if (!pressOnWave(document, wave, event)) return;
    event.preventDefault();
    timeline?.querySelectorAll<HTMLElement>("button.level-wave-head")[document.place.peek()?.wave ?? wave]?.focus();
  };
  return (
    <div class={`level-wave ${place ? "current" : ""} ${place && !place.group ? "whole" : ""}`}>
      <button
        ref={head}
        type="button"
        class="level-wave-head"
        title={names.waveFigures(figures)}
        aria-current={place !== undefined}
        onClick={() => document.select({ wave })}
        onKeyDown={onKeyDown}
      >
        <b>{names.wave(wave + 1)}</b>
        <small>
          ×{figures.monsters}
          {livesLost > 0 && (
            <span class="level-lost" title={t.botLost(livesLost)}>
              <Sprite atlas={assets.atlasOf("icon-heart")} name="icon-heart" />−{livesLost}
            </span>
          )}
        </small>
      </button>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the wave's button has keys for all of this */}
      <div
        class="level-track"
        onPointerDown={(event) => pressOnTrack(event, { document, wave, span, heldSpan })}
        onMouseDown={(event) => {
          event.preventDefault();
          head.current?.focus({ preventScroll: true });
        }}
        onDblClick={(event) => {
          const { level } = document.reading.peek();
          const time = snap(secondsAt(event.currentTarget, event, span));
          if (level && !place?.group)
            addBatch(event, document, addMonsters(level, wave, batch.peek(), Math.max(0, time)));
        }}
      >
        {monsters}
      </div>
    </div>
  );
}
