import { Dialog, EarlierGames, MenuButton, RaceResult, WaysOut } from "@gridcade/game-kit";
import { scoreOf, starsOf, towerDefense } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app, formatNumber } from "../../app.js";
import { Icon, Stars } from "../../icons.js";
import { keys } from "../../keys.js";
import { catalog, playLevel } from "../../levels/catalog.js";
import { isInCampaign } from "../../levels/level-scenario.js";
import { links } from "../../links.js";
import { bestWaves, daily, scoring } from "../../scores.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";
import { retryWave, waveToRetry } from "../retry.js";
import type { Scenario } from "../scenario.js";
import { CampaignNews } from "./campaign-news.js";
import { DamageTable } from "./damage-table.js";
import { DefeatAdvice } from "./defeat-advice.js";

// Long enough to see the keep cheer or fall, and for a click meant for the board not to land on a button.
const OUTCOME_DELAY_MS = 1400;

interface OutcomeProps extends Play {
  readonly scenario: Scenario;
  readonly title: string;
  readonly onWatch: () => void;
}

/** What plays the level that follows a win, if one does. */
function nextLevelOf({ source }: Scenario): (() => void) | undefined {
  if (source.from === "chance") return source.another;
  if (source.from !== "file" || app.isTestPlay) return undefined;
  const shelf = catalog.listed.value.filter((other) => other.shelf === source.entry.shelf && other.level);
  const next = shelf[shelf.findIndex(({ name }) => name === source.entry.name) + 1];
  return next && (() => playLevel(next, source.mode));
}

export function OutcomeDialog(props: OutcomeProps): JSX.Element | null {
  const { scenario, title, session, leaks, starsBefore, onWatch } = props;
  const t = words();
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), OUTCOME_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;

  const { source, fingerprint } = scenario;
  const { state } = session;
  const { level, script, endless } = state.world;
  const { started } = state.waves;
  const won = state.outcome === "won";
  const next = won ? nextLevelOf(scenario) : undefined;
  const file = source.from === "file" ? source : undefined;
  const inCampaign = won && file && isInCampaign(file.entry);
  const bestWave = file && endless && bestWaves.all.value.get(session.details.resultId)?.score;
  const isBest = bestWave !== undefined && started >= bestWave;
  const wave = won ? undefined : waveToRetry(session);
  const culprit = won ? undefined : leaks.worst;
  const heading = won ? t.victory : endless ? `${t.wave} ${started}` : t.defeat;
  return (
    <Dialog title={heading} gameKeys={keys} onClose={() => app.go()} class="outcome">
      <Icon name={won || isBest ? "icon-trophy" : "icon-broken-shield"} class="emblem" />
      {won && <Stars count={starsOf(state)} />}
      <p>
        {won
          ? t.wonWith(formatNumber(state.lives), formatNumber(level.life))
          : t.lostAt(started, endless ? undefined : script.waves.length)}
        <br />
        {t.kills(state.kills)} <b>{scoring.format(scoreOf(state))}</b>
      </p>
      {bestWave !== undefined && <p class="farewell">{isBest ? t.newBestWave : t.bestWave(bestWave)}</p>}
      {source.from === "link" && (
        <RaceResult game={towerDefense} scoring={scoring} rival={source.rival} session={session} />
      )}
      {source.from === "day" && <daily.Result session={session} />}
      {inCampaign && file.mode === "normal" && <CampaignNews starsBefore={starsBefore} />}
      {inCampaign && !next && <p class="farewell">{t.lastLevelWon}</p>}
      {culprit && <DefeatAdvice state={state} culprit={culprit} />}
      <DamageTable state={state} />
      {next && (
        <MenuButton
          glyph="play"
          label={source.from === "chance" ? t.anotherLevel : t.nextLevel}
          primary
          onClick={next}
        />
      )}
      {wave && (
        <MenuButton
          glyph="step-back"
          label={t.retryWave(wave)}
          primary
          onClick={() => retryWave(session, wave, fingerprint)}
        />
      )}
      <MenuButton glyph="restart" label={app.words().playAgain} primary={!next && !wave} onClick={session.restart} />
      <links.ShareButton title={title} session={session} />
      <EarlierGames session={session} />
      <WaysOut leaveLabel={t.levels} onWatch={onWatch} />
    </Dialog>
  );
}
