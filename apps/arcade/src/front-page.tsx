import { Glyph, IconButton, SettingsDialog } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import logo from "../icon.svg";
import { app } from "./app.js";
import { OfflineNote } from "./offline-note.js";
import { words } from "./words.js";

const POSTERS = import.meta.glob<string>("../posters/*.jpg", { eager: true, import: "default" });

export function FrontPage(): JSX.Element {
  const t = words();
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div class="front">
      <header>
        <img src={logo} alt="" />
        <div>
          <h1>Gridcade</h1>
          <p>{t.tagline}</p>
        </div>
        <IconButton glyph="settings" label={app.words().settings} onClick={() => setSettingsOpen(true)} />
      </header>
      <main>
        {Object.entries(t.apps).map(([folder, { title, blurb }]) => (
          <a key={folder} class={`app-card ${folder}`} href={`${folder}/`}>
            <img src={POSTERS[`../posters/${folder}.jpg`]} alt="" />
            <h2>{title}</h2>
            <p>{blurb}</p>
            <span class="button primary">
              <Glyph name={folder === "editor" ? "pencil" : "play"} /> {folder === "editor" ? t.create : t.play}
            </span>
          </a>
        ))}
      </main>
      <OfflineNote />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}
