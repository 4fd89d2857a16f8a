import { EarlierGames, MenuButton, SettingsDialog, WaysOut } from "@gridcade/game-kit";
import { createInput } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { app } from "../../app.js";
import { Icon } from "../../icon.js";
import { keys } from "../../keys.js";
import { replays } from "../../replays.js";
import { highScores } from "../../scores.js";
import { words } from "../../words/index.js";
import { musicOn, toggleMusic } from "../music.js";
import { playAgain, type Session } from "../session.js";

// These screens are no dialogs, and take no focus: the game's keys must still work, and a Space that is still held
// from the last shot must press no button.

function useEnter(onPress: () => void): void {
  useLayoutEffect(() => createInput({ actions: { enter: ["Enter"] }, onPress }).dispose, []);
}

export function PauseScreen({ session }: { session: Session }): JSX.Element {
  const t = { ...app.words(), ...words() };
  const [settingsOpen, setSettingsOpen] = useState(false);
  const music = musicOn.value ? t.stopMusic : t.startMusic;
  useEnter(session.resume);
  return (
    <section class="interlude pause" aria-live="polite">
      <h2 class="neon">PAUSE</h2>
      <MenuButton glyph="play" label={t.resume} shortcut={keys.label("pause")} primary onClick={session.resume} />
      <MenuButton glyph="music" label={music} shortcut={keys.label("music")} onClick={toggleMusic} />
      <MenuButton glyph="restart" label={t.restart} onClick={() => playAgain(session)} />
      <EarlierGames session={session} describe={({ details }) => `${t.score} ${details.score}`} />
      <MenuButton glyph="settings" label={t.settings} onClick={() => setSettingsOpen(true)} />
      <WaysOut />
      {settingsOpen && <SettingsDialog keys={keys} onClose={() => setSettingsOpen(false)} />}
    </section>
  );
}

export function GameOver({ session }: { session: Session }): JSX.Element {
  const t = words();
  const { score } = session.state;
  const rank = highScores.value.findIndex((entry) => entry.id === session.details.scoreId && entry.score === score) + 1;
  const again = (): void => playAgain(session);
  useEnter(again);
  return (
    <section class="interlude late" aria-live="polite">
      <h2 class="neon">GAME OVER</h2>
      <p class="final-score">
        {t.score} <b>{app.languages.formatNumber(score)}</b>
      </p>
      <p class="rank">
        {rank > 0 && <Icon name="icon-trophy" />} {rank > 0 && t.rank(rank)}
      </p>
      <MenuButton glyph="restart" label={t.actions.restart} shortcut={keys.label("restart")} primary onClick={again} />
      <WaysOut onWatch={() => replays.watch(`invaders-${score}`, session.replay())} />
    </section>
  );
}
