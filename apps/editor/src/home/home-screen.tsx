import { Glyph, HomeNav, NotLoaded, OpenFileButton, unreadable } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import logo from "../../icon.svg";
import { app } from "../app.js";
import { canPick, pickToOpen } from "../document/disk.js";
import type { Kind } from "../format.js";
import { KEYS } from "../keys.js";
import { KIND_NAMES, KINDS } from "../kinds.js";
import { isOwn, shelves, sources } from "../library.js";
import { LinkedMapsButton } from "../linked-maps/linked-maps-dialog.js";
import { words } from "../words/index.js";
import { DraftList } from "./draft-list.js";
import { FileCard } from "./file-card.js";
import { GenerateButton } from "./generate-button.js";
import { importFiles, importHandles } from "./importing.js";
import { NewDialog } from "./new-dialog.js";

export function HomeScreen(): JSX.Element {
  const t = words();
  const [creating, setCreating] = useState<Kind>();
  return (
    <div class="editor-home">
      <HomeNav keys={KEYS} home="../" />
      <main>
        <section class="hello">
          <img src={logo} alt="" />
          <div>
            <h1>{t.title}</h1>
            <p>{t.tagline}</p>
          </div>
          <div class="starters">
            {KIND_NAMES.map((kind) => (
              <button key={kind} type="button" class="button primary" onClick={() => setCreating(kind)}>
                <Glyph name="plus" /> {t.kinds[kind].create}
              </button>
            ))}
            <GenerateButton />
            <OpenButton />
          </div>
        </section>
        <DraftList />
        {KIND_NAMES.map((kind) => (
          <Shelf key={kind} kind={kind} />
        ))}
        <p class="note">{t.dropHint}</p>
      </main>
      {creating && <NewDialog kind={creating} onClose={() => setCreating(undefined)} />}
    </div>
  );
}

/** Where the browser has a picker that gives a way to write the file back, that one. */
function OpenButton(): JSX.Element {
  const label = words().openFile;
  const pick = async (): Promise<void> => {
    try {
      await importHandles(await pickToOpen());
    } catch (error) {
      app.problems.value = [unreadable(label, error)];
    }
  };
  if (!canPick()) return <OpenFileButton label={label} onFiles={importFiles} />;
  return (
    <button type="button" class="button" onClick={pick}>
      <Glyph name="open" /> {label}
    </button>
  );
}

function Shelf({ kind }: { kind: Kind }): JSX.Element {
  const t = words();
  const files = shelves[kind].value;
  return (
    <section aria-label={t.kinds[kind].shelf}>
      <div class="shelf-heading">
        <h2>{t.kinds[kind].shelf}</h2>
        {kind === "ehm" && <LinkedMapsButton />}
        <a class="button small" href={KINDS[kind].game}>
          <Glyph name="play" /> {t.kinds[kind].game}
        </a>
      </div>
      <NotLoaded shelves={sources[kind]} />
      <ul class="files">
        {[...files.filter(isOwn), ...files.filter((file) => !isOwn(file))].map((file) => (
          <FileCard key={`${file.shelf}/${file.name}`} file={file} />
        ))}
      </ul>
    </section>
  );
}
