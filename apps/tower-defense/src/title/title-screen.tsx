import { Glyph, HomeNav, NotLoaded, OpenFileButton, useGamesInProgress } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { Icon } from "../icons.js";
import { keys } from "../keys.js";
import { catalog, type LevelEntry, playLevel } from "../levels/catalog.js";
import { openFiles } from "../levels/open-files.js";
import { results, saves } from "../progress.js";
import { words } from "../words/index.js";
import { Card } from "./level-card.js";
import { OwnTracks } from "./own-tracks.js";
import { Parade } from "./parade.js";
import { useTitleMusic } from "./title-music.js";

export function TitleScreen(): JSX.Element {
  const t = words();
  const { start, resume } = app.words();
  const games = useGamesInProgress(saves);
  useTitleMusic();

  const served = catalog.listed.value.filter(({ shelf }) => shelf === "levels");
  const opened = catalog.listed.value.filter(({ shelf }) => shelf === "library");
  const starsOf = ({ resultId }: LevelEntry): number => results.value.get(resultId)?.stars ?? 0;
  const chosen = catalog.chosen.value;
  const toBetter = (stars: number): LevelEntry | undefined =>
    served.find((entry) => entry.level && starsOf(entry) < stars);
  const upNext = games && (chosen ?? toBetter(1) ?? toBetter(3) ?? served.find(({ level }) => level));
  const cards = (entries: LevelEntry[]): JSX.Element[] =>
    entries.map((entry) => {
      const ribbon = games?.continues(entry) ? resume : entry === upNext ? start : undefined;
      return <Card key={entry.name} entry={entry} stars={starsOf(entry)} ribbon={ribbon} />;
    });

  return (
    <div class="home">
      <header class="banner">
        <HomeNav keys={keys} home="../" />
        <div class="banner-title">
          <h1>{t.title}</h1>
          <p>{t.tagline}</p>
          {upNext && (
            <button type="button" class="button primary" onClick={() => playLevel(upNext)}>
              <Glyph name="play" /> {games?.continues(upNext) ? resume : start}
              {chosen && ` · ${catalog.titleOf(chosen)}`}
            </button>
          )}
        </div>
        <Parade />
      </header>
      <main>
        <div class="shelf-heading">
          <h2>{t.levels}</h2>
          <span class="star-total">
            <Icon name="icon-star" />
            {served.reduce((sum, entry) => sum + starsOf(entry), 0)} / {3 * served.filter(({ level }) => level).length}
          </span>
          <OpenFileButton label={t.openLevel} onFiles={openFiles} />
        </div>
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
