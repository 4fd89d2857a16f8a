import { Dialog, formatNumber, Glyph, go, Icon, isTrial, SettingsDialog, shellWords } from "@gridcade/app-shell";
import { starsOf } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { KEYS } from "../../keys.js";
import { replays } from "../../replays.js";
import { Stars } from "../../stars.js";
import { type LevelEntry, listed } from "../../title/catalog.js";
import { words } from "../../words/index.js";
import type { Match } from "../match.js";

// Long enough to see the keep cheer or fall, and for a click meant for the board not to land on a button.
const OUTCOME_DELAY_MS = 1400;

interface MenuProps {
  readonly entry: LevelEntry;
  readonly match: Match;
  readonly onRestart: () => void;
}

function SharedChoices({ entry, match }: Omit<MenuProps, "onRestart">): JSX.Element {
  const t = words();
  const name = entry.name.replace(/^.*\/|\.tdl$/gi, "");
  return (
    <>
      <button type="button" class="button" onClick={() => replays.watch(name, match.replay())}>
        <Glyph name="play" /> {shellWords().watchReplay}
      </button>
      <button type="button" class="button" onClick={() => go()}>
        <Glyph name="back" /> {isTrial() ? shellWords().backToEditor : t.levels}
      </button>
    </>
  );
}

export function GameMenu({ onRestart, onClose, ...props }: MenuProps & { onClose: () => void }): JSX.Element {
  const t = words();
  const [settingsOpen, setSettingsOpen] = useState(false);
  if (settingsOpen) return <SettingsDialog keys={KEYS} onClose={() => setSettingsOpen(false)} />;
  return (
    <Dialog title={t.menu} onClose={onClose}>
      <button type="button" class="button primary" onClick={onClose}>
        <Glyph name="play" /> {t.resume}
      </button>
      <button type="button" class="button" onClick={onRestart}>
        <Glyph name="restart" /> {t.restart}
      </button>
      <button type="button" class="button" onClick={() => setSettingsOpen(true)}>
        <Glyph name="settings" /> {shellWords().settings}
      </button>
      <SharedChoices {...props} />
    </Dialog>
  );
}

export function OutcomeDialog({ onRestart, ...props }: MenuProps): JSX.Element | null {
  const t = words();
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), OUTCOME_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;

  const { entry, match } = props;
  const { state } = match;
  const { level } = state.world;
  const won = state.outcome === "won";
  const shelf = listed.value.filter((other) => other.shelf === entry.shelf && other.level);
  const next = won && !isTrial() ? shelf[shelf.findIndex(({ name }) => name === entry.name) + 1] : undefined;
  return (
    <Dialog title={won ? t.victory : t.defeat} onClose={() => go()} class="outcome">
      <Icon name={won ? "icon-trophy" : "icon-broken-shield"} class="emblem" />
      {won && <Stars count={starsOf(state)} />}
      <p>
        {won
          ? t.wonWith(formatNumber(state.lives), formatNumber(level.life))
          : t.lostAt(state.waves.started, level.waves.length)}
        <br />
        {t.kills(state.kills)}
      </p>
      {won && !next && entry.shelf === "levels" && <p class="farewell">{t.lastLevelWon}</p>}
      {next && (
        <button type="button" class="button primary" onClick={() => go("play", next.shelf, next.name)}>
          <Glyph name="play" /> {t.nextLevel}
        </button>
      )}
      <button type="button" class={`button ${next ? "" : "primary"}`} onClick={onRestart}>
        <Glyph name="restart" /> {t.playAgain}
      </button>
      <SharedChoices {...props} />
    </Dialog>
  );
}
