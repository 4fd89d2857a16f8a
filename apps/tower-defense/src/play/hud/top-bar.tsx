import { changeSettings, formatNumber, Icon, IconButton, settings, shellWords } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { words } from "../../words/index.js";
import { cycleSpeed } from "../controls.js";
import type { Match } from "../match.js";

export function TopBar({ match, title, onMenu }: { match: Match; title: string; onMenu: () => void }): JSX.Element {
  const t = words();
  const { state, paused, speed } = match;
  const { muted } = settings.value;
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
      <IconButton glyph="menu" label={t.menu} onClick={onMenu} />
      <h1>{title}</h1>
      <ul class="gauges">
        {gauge("heart", t.lives, formatNumber(state.lives))}
        {gauge("coin", t.gold, formatNumber(state.gold))}
        {gauge("wave", t.wave, `${state.waves.started}/${state.world.level.waves.length}`)}
      </ul>
      <div class="time-tools">
        <IconButton
          class="roomy-only"
          glyph={muted ? "muted" : "sound"}
          label={muted ? shellWords().unmute : shellWords().mute}
          onClick={() => changeSettings({ muted: !muted })}
        />
        <button
          type="button"
          class={`button icon ${speed > 1 ? "primary" : ""}`}
          title={t.actions.speed}
          onClick={() => cycleSpeed(match)}
        >
          <span class="spoken">{t.actions.speed} </span>
          {speed}×
        </button>
        <IconButton
          class={paused && !match.waiting ? "primary" : ""}
          glyph={paused ? "play" : "pause"}
          label={paused ? t.resume : t.actions.pause}
          onClick={() => match.setPaused(!paused)}
        />
      </div>
    </header>
  );
}
