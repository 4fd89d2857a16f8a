import { IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app, formatNumber } from "../../app.js";
import { Icon } from "../../icons.js";
import { waveCountOf } from "../../wave-count.js";
import { words } from "../../words/index.js";
import { cycleSpeed, openMenu, type Play, togglePause } from "../controls.js";

export function TopBar({ title, ...play }: Play & { title: string }): JSX.Element {
  const [t, kit] = [words(), app.words()];
  const { session, lesson } = play;
  const { state, paused, speed } = session;
  const { muted } = app.settings.current.value;
  const gauge = (icon: string, label: string, text: string): JSX.Element => (
    <li class={`gauge ${icon}`} title={label}>
      <Icon name={`icon-${icon}`} />
      <span class="spoken">{label} </span>
      {/* A new key replays the bump when the figure changes. */}
      <b key={text}>{text}</b>
    </li>
  );
  return (
    <header class="top-bar">
      <IconButton glyph="menu" label={kit.menu} onClick={() => openMenu(play)} />
      <h1>{title}</h1>
      <ul class="gauges">
        {gauge("heart", t.lives, formatNumber(state.lives))}
        {gauge("coin", t.gold, formatNumber(state.gold))}
        {gauge("wave", t.wave, waveCountOf(state))}
      </ul>
      <div class="time-tools">
        <IconButton
          class="roomy-only"
          glyph={muted ? "muted" : "sound"}
          label={muted ? kit.unmute : kit.mute}
          onClick={() => app.settings.change({ muted: !muted })}
        />
        <button
          type="button"
          class={`button icon ${speed > 1 ? "primary" : ""}`}
          title={t.actions.speed}
          onClick={() => cycleSpeed(session)}
        >
          <span class="spoken">{t.actions.speed} </span>
          {speed}×
        </button>
        <IconButton
          class={paused && !lesson?.waiting ? "primary" : ""}
          glyph={paused ? "play" : "pause"}
          label={paused ? kit.resume : t.actions.pause}
          onClick={() => togglePause(play)}
        />
      </div>
    </header>
  );
}
