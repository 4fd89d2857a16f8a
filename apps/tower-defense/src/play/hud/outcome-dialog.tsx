import { Dialog, EarlierGames, MenuButton, WaysOut } from "@gridcade/game-kit";
import { starsOf } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app, formatNumber } from "../../app.js";
import { Icon, Stars } from "../../icons.js";
import { keys } from "../../keys.js";
import { catalog, type LevelEntry, playLevel } from "../../levels/catalog.js";
import type { Session } from "../../progress.js";
import { words } from "../../words/index.js";

// Long enough to see the keep cheer or fall, and for a click meant for the board not to land on a button.
const OUTCOME_DELAY_MS = 1400;

interface OutcomeProps {
  readonly entry: LevelEntry;
  readonly session: Session;
  readonly onWatch: () => void;
}

export function OutcomeDialog({ entry, session, onWatch }: OutcomeProps): JSX.Element | null {
  const t = words();
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), OUTCOME_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;

  const { state } = session;
  const { level } = state.world;
  const won = state.outcome === "won";
  const shelf = catalog.listed.value.filter((other) => other.shelf === entry.shelf && other.level);
  const next = won && !app.isTestPlay ? shelf[shelf.findIndex(({ name }) => name === entry.name) + 1] : undefined;
  return (
    <Dialog title={won ? t.victory : t.defeat} gameKeys={keys} onClose={() => app.go()} class="outcome">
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
      {next && <MenuButton glyph="play" label={t.nextLevel} primary onClick={() => playLevel(next)} />}
      <MenuButton glyph="restart" label={app.words().playAgain} primary={!next} onClick={session.restart} />
      <EarlierGames session={session} />
      <WaysOut leaveLabel={t.levels} onWatch={onWatch} />
    </Dialog>
  );
}
