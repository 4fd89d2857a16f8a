import { Glyph, go, HomeNav, Icon, levelId, NotLoaded, OpenFileButton } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { KEYS } from "../keys.js";
import { playMusic } from "../music.js";
import { results, savedGames } from "../progress.js";
import { words } from "../words/index.js";
import { choices, type LevelEntry, listed, shelves, titleOf } from "./catalog.js";
import { LevelCard } from "./level-card.js";
import { openFiles } from "./open-files.js";
import { Parade } from "./parade.js";

interface Progress {
  readonly won: ReadonlyMap<string, { stars: number }>;
  readonly saved: ReadonlyMap<string, unknown>;
}

export function TitleScreen(): JSX.Element {
  const t = words();
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    Promise.all([results.all(), savedGames.all()]).then(([won, saved]) => setProgress({ won, saved }));
  }, []);
  useEffect(() => playMusic(), []);

  const served = listed.value.filter(({ shelf }) => shelf === "levels");
  const opened = listed.value.filter(({ shelf }) => shelf === "library");
  const starsOf = ({ hash }: LevelEntry): number => progress?.won.get(hash)?.stars ?? 0;
  const chosen = listed.value.find((entry) => entry.level && levelId(entry) === choices.current.value.default);
  const toBetter = (stars: number): LevelEntry | undefined =>
    served.find((entry) => entry.level && starsOf(entry) < stars);
  const upNext = chosen ?? (progress && (toBetter(1) ?? toBetter(3) ?? served.find(({ level }) => level)));
  const cards = (entries: LevelEntry[]): JSX.Element[] =>
    entries.map((entry) => {
      const ribbon = progress?.saved.has(entry.hash) ? t.resume : entry === upNext ? t.play : undefined;
      return <LevelCard key={entry.name} entry={entry} stars={starsOf(entry)} ribbon={ribbon} />;
    });

  return (
    <div class="home">
      <header class="banner">
        <HomeNav keys={KEYS} />
        <div class="banner-title">
          <h1>{t.title}</h1>
          <p>{t.tagline}</p>
          {upNext && (
            <button type="button" class="button primary" onClick={() => go("play", upNext.shelf, upNext.name)}>
              <Glyph name="play" /> {progress?.saved.has(upNext.hash) ? t.resume : t.play}
              {chosen && ` · ${titleOf(chosen)}`}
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
        <NotLoaded shelves={shelves} />
        <ul class="levels">{cards(served)}</ul>
        <div class="shelf-heading">
          <h2>{t.yourLevels}</h2>
        </div>
        {opened.length > 0 && <ul class="levels">{cards(opened)}</ul>}
        <p class="drop-hint">{t.dropHint}</p>
      </main>
    </div>
  );
}
