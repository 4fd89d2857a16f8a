import { Glyph, go, HomeNav, Icon, levelId, OpenFileButton } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { KEYS } from "../keys.js";
import { results, savedGames } from "../progress.js";
import { words } from "../words/index.js";
import { choices, type LevelEntry, listed } from "./catalog.js";
import { LevelCard } from "./level-card.js";
import { levelTitle } from "./level-title.js";
import { openFiles } from "./open-files.js";

const DEFENDERS = ["tower-poison-2", "tower-ice-2", "tower-arrow-2-fire"];
const ATTACKERS = ["scorpion-walk-0", "mallet-ogre-walk-0", "stone-giant-walk-0"];

interface Progress {
  readonly won: ReadonlyMap<string, { stars: number }>;
  readonly saved: ReadonlyMap<string, unknown>;
}

export function LevelList(): JSX.Element {
  const t = words();
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    Promise.all([results.all(), savedGames.all()]).then(([won, saved]) => setProgress({ won, saved }));
  }, []);

  const served = listed.value.filter(({ shelf }) => shelf === "levels");
  const opened = listed.value.filter(({ shelf }) => shelf === "library");
  const starsOf = ({ hash }: LevelEntry): number => progress?.won.get(hash)?.stars ?? 0;
  const chosen = listed.value.find((entry) => entry.level && levelId(entry) === choices.current.value.default);
  const upNext = chosen ?? (progress && served.find((entry) => entry.level && starsOf(entry) === 0));
  const cards = (entries: LevelEntry[]): JSX.Element[] =>
    entries.map((entry) => {
      const ribbon = progress?.saved.has(entry.hash) ? t.resume : entry === upNext ? t.play : undefined;
      return <LevelCard key={entry.name} entry={entry} stars={starsOf(entry)} ribbon={ribbon} />;
    });

  return (
    <div class="home">
      <header class="banner">
        <HomeNav keys={KEYS} />
        <div class="banner-scene">
          <div class="cast defenders">
            {DEFENDERS.map((name) => (
              <Icon key={name} name={name} />
            ))}
          </div>
          <div class="banner-title">
            <h1>{t.title}</h1>
            <p>{t.tagline}</p>
            {chosen && (
              <button type="button" class="button primary" onClick={() => go("play", chosen.shelf, chosen.name)}>
                <Glyph name="play" /> {t.play} · {levelTitle(chosen.name)}
              </button>
            )}
          </div>
          <div class="cast attackers">
            {ATTACKERS.map((name) => (
              <Icon key={name} name={name} />
            ))}
          </div>
        </div>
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
