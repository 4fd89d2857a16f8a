import { Glyph, HomeNav, NotLoaded, OpenFileButton, SavesDialog, useGamesInProgress } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { app } from "../app.js";
import { help } from "../help.js";
import { Icon } from "../icons.js";
import { keys } from "../keys.js";
import { describeSave, results, saves } from "../progress.js";
import { daily } from "../scores.js";
import { words } from "../words/index.js";
import { catalog, DAILY_SLOT, defaultMap, mapOfToday, openFiles, play } from "./catalog.js";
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
  const ofToday = mapOfToday();
  const switchedOff = catalog.all.value.length - catalog.listed.value.length;
  const playButton = useRef<HTMLButtonElement>(null);
  useEffect(() => playButton.current?.focus({ preventScroll: true }), [first !== undefined]);

  return (
    <div class="home">
      <header class="welcome">
        <HomeNav keys={keys} home="../" help={help()} />
        <Icon name="hero" class="hero" />
        <div>
          <h1>Egg Hunter</h1>
          <p>{t.tagline}</p>
          <div class="starters">
            {first && (
              <button ref={playButton} type="button" class="button primary" onClick={() => play(first)}>
                <Glyph name="play" /> {games?.continues(first) ? t.resume : t.start} · {catalog.titleOf(first)}
              </button>
            )}
            {ofToday && <daily.Card note={catalog.titleOf(ofToday)} onPlay={() => play({ slot: DAILY_SLOT })} />}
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
        {!first && switchedOff > 0 && (
          <p class="no-maps">
            {t.allSwitchedOff}
            <button type="button" class="button primary" onClick={() => catalog.choices.change(() => ({ hidden: [] }))}>
              {t.switchOn}
            </button>
          </p>
        )}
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
