import { formatNumber, Glyph, Icon, keyLabel, SettingsDialog, shellWords } from "@gridcade/app-shell";
import { createInput } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bindings, KEYS } from "../../keys.js";
import { replays } from "../../replays.js";
import { words } from "../../words/index.js";
import type { Cabinet } from "../cabinet.js";

// These screens are no dialogs, and take no focus: the game's keys must still work, and a Space that is still held
// from the last shot must press no button.

function useEnter(onPress: () => void): void {
  useEffect(() => createInput({ actions: { enter: ["Enter"] }, onPress }).dispose, []);
}

function BackToTitle({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => cabinet.showTitle()}>
      <Glyph name="back" /> {words().toTitle}
    </button>
  );
}

export function PauseScreen({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const t = words();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const keys = bindings().menu;
  useEnter(() => cabinet.togglePause());
  return (
    <section class="interlude" aria-live="polite">
      <h2 class="neon">PAUSE</h2>
      <button type="button" class="button primary" onClick={() => cabinet.togglePause()}>
        <Glyph name="play" /> {t.resume} <kbd>{keyLabel(keys.pause)}</kbd>
      </button>
      <button type="button" class="button" onClick={() => cabinet.toggleMusic()}>
        <Glyph name="music" /> {cabinet.musicOn.value ? t.stopMusic : t.startMusic} <kbd>{keyLabel(keys.music)}</kbd>
      </button>
      <button type="button" class="button" onClick={() => setSettingsOpen(true)}>
        <Glyph name="settings" /> {shellWords().settings}
      </button>
      <BackToTitle cabinet={cabinet} />
      {settingsOpen && <SettingsDialog keys={KEYS} onClose={() => setSettingsOpen(false)} />}
    </section>
  );
}

export function GameOver({ cabinet }: { cabinet: Cabinet }): JSX.Element {
  const t = words();
  const [score, rank] = [cabinet.score.value, cabinet.rank.value];
  useEnter(() => cabinet.restart());
  const watch = (): void => cabinet.lastReplay && replays.watch(`invaders-${score}`, cabinet.lastReplay);
  return (
    <section class="interlude late" aria-live="polite">
      <h2 class="neon">GAME OVER</h2>
      <p class="final-score">
        {t.score} <b>{formatNumber(score)}</b>
      </p>
      <p class="rank">
        {rank && <Icon name="icon-trophy" />} {rank && t.rank(rank)}
      </p>
      <button type="button" class="button primary" onClick={() => cabinet.restart()}>
        <Glyph name="restart" /> {t.actions.restart} <kbd>{keyLabel(bindings().menu.restart)}</kbd>
      </button>
      <button type="button" class="button" onClick={watch}>
        <Glyph name="play" /> {shellWords().watchReplay}
      </button>
      <BackToTitle cabinet={cabinet} />
    </section>
  );
}
