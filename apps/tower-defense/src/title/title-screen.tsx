import { Glyph, HomeNav, NotLoaded, OpenFileButton, useGamesInProgress } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { inMode } from "../campaign.js";
import { help } from "../help.js";
import { Icon } from "../icons.js";
import { keys } from "../keys.js";
import { catalog, type LevelEntry, playLevel } from "../levels/catalog.js";
import { campaignStars, isInCampaign, isUnlocked, starsOn } from "../levels/level-scenario.js";
import { openFiles } from "../levels/open-files.js";
import { saves } from "../progress.js";
import { words } from "../words/index.js";
import { FreshLevels } from "./fresh-levels.js";
import { Card } from "./level-card.js";
import { ModePicker, pickedMode } from "./mode-picker.js";
import { OwnTracks } from "./own-tracks.js";
import { Parade } from "./parade.js";
import { Rewards } from "./rewards.js";
import { useTitleMusic } from "./title-music.js";

export function TitleScreen(): JSX.Element {
  const t = words();
  const { start, resume } = app.words();
  const games = useGamesInProgress(saves);
  useTitleMusic();

  const served = catalog.listed.value.filter(({ shelf }) => shelf === "levels");
  const opened = catalog.listed.value.filter(({ shelf }) => shelf === "library");
  const mode = isUnlocked(pickedMode.value) ? pickedMode.value : "normal";
  const continues = ({ slot, fingerprint }: LevelEntry): boolean | undefined =>
    games?.continues({ slot: inMode(slot, mode), fingerprint });
  const chosen = catalog.chosen.value;
  const toBetter = (stars: number): LevelEntry | undefined =>
    served.find((entry) => entry.level && starsOn(entry, mode) < stars);
  const upNext = games && (chosen ?? toBetter(1) ?? toBetter(3) ?? served.find(({ level }) => level));
  const cards = (entries: LevelEntry[]): JSX.Element[] =>
    entries.map((entry) => {
      const ribbon = continues(entry) ? resume : entry === upNext ? start : undefined;
      return <Card key={entry.name} entry={entry} mode={mode} ribbon={ribbon} />;
    });

  return (
    <div class="home">
      <header class="banner">
        <HomeNav keys={keys} help={help()} home="../" />
        <div class="banner-title">
          <h1>{t.title}</h1>
          <p>{t.tagline}</p>
          {upNext && (
            <button type="button" class="button primary" onClick={() => playLevel(upNext, mode)}>
              <Glyph name="play" /> {continues(upNext) ? resume : start}
              {mode !== "normal" && ` · ${t.modes[mode]}`}
              {chosen && ` · ${catalog.titleOf(chosen)}`}
            </button>
          )}
        </div>
        <Parade />
      </header>
      <main>
        <FreshLevels unfinished={(slot) => games?.get(slot)?.details.resultId} />
        <div class="shelf-heading">
          <h2>{t.levels}</h2>
          {mode !== "endless" && (
            <span class="star-total">
              <Icon name="icon-star" />
              {campaignStars(mode)} / {3 * catalog.all.value.filter(isInCampaign).length}
            </span>
          )}
          <OpenFileButton label={t.openLevel} onFiles={openFiles} />
        </div>
        <Rewards stars={campaignStars()} />
        <ModePicker />
        <NotLoaded shelves={catalog} />
        <ul class="levels">{cards(served)}</ul>
        <div class="shelf-heading">
          <h2>{t.yourLevels}</h2>
        </div>
        {opened.length > 0 && <ul class="levels">{cards(opened)}</ul>}
        <p class="drop-hint">{t.dropHint}</p>
        <OwnTracks />
      </main>
    </div>
  );
}
