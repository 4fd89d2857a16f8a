import { Glyph, HomeNav, NotLoaded, OpenFileButton, SavesDialog, useGamesInProgress } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { app } from "../app.js";
import { Icon } from "../icons.js";
import { keys } from "../keys.js";
import { describeSave, results, saves } from "../progress.js";
import { words } from "../words/index.js";
import { catalog, defaultMap, openFiles, play } from "./catalog.js";
import { MapCard } from "./map-card.js";

export function TitleScreen(): JSX.Element {
  const t = { ...app.words(), ...words() };
  const [savesOpen, setSavesOpen] = useState(false);
  const games = useGamesInProgress(saves, savesOpen);
  const [best, setBest] = useState<Map<string, { hatched: number }>>();
  useEffect(() => {
    const read = (): void => void results.all().then(setBest);
    read();
    return results.onChange(read);
  }, []);
  const first = defaultMap.value;
  const playButton = useRef<HTMLButtonElement>(null);
  useEffect(() => playButton.current?.focus({ preventScroll: true }), [first !== undefined]);

  return (
    <div class="home">
      <header class="welcome">
        <HomeNav keys={keys} home="../" />
        <Icon name="hero" class="hero" />
        <div>
          <h1>Egg Hunter</h1>
          <p>{t.tagline}</p>
          <div class="starters">
            {first && (
              <button ref={playButton} type="button" class="button primary" onClick={() => play(first)}>
                <Glyph name="play" /> {games?.continues(first) ? t.resume : t.play} · {catalog.titleOf(first)}
              </button>
            )}
            <button type="button" class="button" onClick={() => setSavesOpen(true)}>
              {t.savedGames}
            </button>
          </div>
        </div>
      </header>
      <main>
        <div class="shelf-heading">
          <h2>{t.maps}</h2>
          <OpenFileButton label={t.openMap} onFiles={openFiles} />
        </div>
        <NotLoaded shelves={catalog} />
        <ul class="levels">
          {catalog.listed.value.map((entry) => (
            <MapCard
              key={entry.id}
              entry={entry}
              hatched={best?.get(entry.resultId)?.hatched ?? 0}
              resumes={games?.continues(entry)}
            />
          ))}
        </ul>
        <p class="drop-hint">{t.dropHint}</p>
      </main>
      {savesOpen && (
        <SavesDialog saves={saves} describe={describeSave} onLoad={play} onClose={() => setSavesOpen(false)} />
      )}
    </div>
  );
}
