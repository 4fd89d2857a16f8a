import { Glyph, go, HomeNav, Icon, NotLoaded, OpenFileButton } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { KEYS } from "../keys.js";
import { autosaveId, bestResults, saves } from "../progress.js";
import { SavesDialog } from "../saves/saves-dialog.js";
import { words } from "../words/index.js";
import { defaultMap, listedMaps, shelves, titleOf } from "./catalog.js";
import { MapCard } from "./map-card.js";
import { openFiles } from "./open-files.js";

export function TitleScreen(): JSX.Element {
  const t = words();
  const [savesOpen, setSavesOpen] = useState(false);
  const [stored, setStored] = useState<{ best: Map<string, { hatched: number }>; saved: Map<string, unknown> }>();
  useEffect(() => {
    Promise.all([bestResults.all(), saves.all()]).then(([best, saved]) => setStored({ best, saved }));
  }, [savesOpen]);
  const resumes = (hash: string): boolean => stored?.saved.has(autosaveId(hash)) ?? false;
  const first = defaultMap.value;
  const play = useRef<HTMLButtonElement>(null);
  useEffect(() => play.current?.focus({ preventScroll: true }), [first !== undefined]);

  return (
    <div class="home">
      <header class="welcome">
        <HomeNav keys={KEYS} />
        <Icon name="hero" class="hero" />
        <div>
          <h1>Egg Hunter</h1>
          <p>{t.tagline}</p>
          <div class="starters">
            {first && (
              <button ref={play} type="button" class="button primary" onClick={() => go("play", first.hash)}>
                <Glyph name="play" /> {resumes(first.hash) ? t.resume : t.play} · {titleOf(first)}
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
        <NotLoaded shelves={shelves} />
        <ul class="levels">
          {listedMaps.value.map((entry) => (
            <MapCard
              key={`${entry.shelf}/${entry.name}`}
              entry={entry}
              hatched={stored?.best.get(entry.hash)?.hatched ?? 0}
              resumes={resumes(entry.hash)}
            />
          ))}
        </ul>
        <p class="drop-hint">{t.dropHint}</p>
      </main>
      {savesOpen && <SavesDialog onClose={() => setSavesOpen(false)} />}
    </div>
  );
}
