import { invaders } from "@gridcade/game-invaders/rules";
import { EarlierGames, HelpButton, MenuButton, RaceResult, SettingsDialog, WaysOut } from "@gridcade/game-kit";
import { createInput } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { app } from "../../app.js";
import { helpFor } from "../../help.js";
import { Icon } from "../../icon.js";
import { keys } from "../../keys.js";
import { links, titleOf } from "../../links.js";
import { modeOf } from "../../modes.js";
import { replays } from "../../replays.js";
import { daily, highScores, scoring } from "../../scores.js";
import { words } from "../../words/index.js";
import { musicOn, toggleMusic } from "../music.js";
import type { Session } from "../session.js";

// These screens are no dialogs, and take no focus: the game's keys must still work, and a Space that is still held
// from the last shot must press no button.

function useEnter(onPress: () => void): void {
  useLayoutEffect(() => createInput({ actions: { enter: ["Enter"] }, onPress }).dispose, []);
}

const Share = ({ session }: { session: Session }): JSX.Element => (
  <links.ShareButton title={titleOf(session.setup, session.seed)} session={session} />
);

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
      <MenuButton glyph="restart" label={t.restart} onClick={session.parts.playAgain} />
      <EarlierGames session={session} describe={({ details }) => `${t.score} ${details.score}`} />
      <Share session={session} />
      <HelpButton keys={keys} help={helpFor(modeOf(session.setup))} />
      <MenuButton glyph="settings" label={t.settings} onClick={() => setSettingsOpen(true)} />
      <WaysOut />
      {settingsOpen && <SettingsDialog keys={keys} onClose={() => setSettingsOpen(false)} />}
    </section>
  );
}

const FIGURES = ["stage", "bestCombo", "closeKills", "grazes"] as const;

function Tally(run: Record<(typeof FIGURES)[number], number>): JSX.Element {
  return (
    <dl class="tally">
      {FIGURES.map((figure) => (
        <div key={figure}>
          <dt>{words().tally[figure]}</dt>
          <dd>{figure === "bestCombo" ? `×${run[figure]}` : run[figure]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function GameOver({ session }: { session: Session }): JSX.Element {
  const t = words();
  const { score, arcade } = session.state;
  const { shared, playAgain: again } = session.parts;
  const table = highScores[modeOf(session.setup)].value;
  const rank = table.findIndex((entry) => entry.id === session.details.scoreId && entry.score === score) + 1;
  useEnter(again);
  return (
    <section class="interlude late" aria-live="polite">
      <h2 class="neon">GAME OVER</h2>
      {shared?.rival ? (
        <RaceResult game={invaders} scoring={scoring} rival={shared.rival} session={session} />
      ) : (
        <p class="final-score">
          {t.score} <b>{app.languages.formatNumber(score)}</b>
        </p>
      )}
      {arcade && <Tally stage={arcade.stage} {...arcade.tally} />}
      {!shared && (
        <p class="rank">
          {rank > 0 && <Icon name="icon-trophy" />} {rank > 0 && t.rank(rank)}
        </p>
      )}
      {!shared && arcade && <daily.Result session={session} />}
      <MenuButton glyph="restart" label={t.actions.restart} shortcut={keys.label("restart")} primary onClick={again} />
      <Share session={session} />
      <WaysOut onWatch={() => replays.watch(`invaders-${score}`, session.replay())} />
    </section>
  );
}
