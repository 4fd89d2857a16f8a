import { printable } from "@gridcade/diagnostics";
import { IconButton, removeFromLibrary } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { catalog } from "../levels/catalog.js";
import { ownTracks } from "../music.js";
import { words } from "../words/index.js";

export function OwnTracks(): JSX.Element | null {
  if (ownTracks.value.length === 0) return null;
  return (
    <section class="own-tracks">
      <h2>{words().yourMusic}</h2>
      <ul>
        {ownTracks.value.map(({ name }) => {
          const title = printable(name);
          const remove = (): Promise<void> => removeFromLibrary(app, "wav", { name, title }, catalog.refresh);
          return (
            <li key={name}>
              {title} <IconButton glyph="bin" label={app.words().remove(title)} onClick={remove} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
