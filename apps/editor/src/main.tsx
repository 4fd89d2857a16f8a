import { printable } from "@gridcade/diagnostics";
import { FileDrop, Loading, ProblemsDialog, startApp } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "./app.js";
import { handleOf } from "./document/disk.js";
import { DocumentScreen } from "./document/document-screen.js";
import { followFiles, openDocument } from "./document/opening.js";
import { HomeScreen } from "./home/home-screen.js";
import { importFiles } from "./home/importing.js";
import { TiledImport } from "./home/tiled-import.js";
import { loadLibrary, sources } from "./library.js";
import { loadPreferences } from "./preferences.js";
import { words } from "./words/index.js";

async function onDrop(files: File[], items: DataTransferItem[]): Promise<void> {
  await importFiles(files, await Promise.all(items.filter(({ kind }) => kind === "file").map(handleOf)));
}

function Screens(): JSX.Element {
  const open = openDocument.value;
  const waiting = app.route.value[0] === "edit" ? <Loading label={words().opening} /> : <HomeScreen />;
  return (
    <>
      {open ? <DocumentScreen key={open} openDocument={open} /> : waiting}
      <FileDrop label={words().dropHere} onFiles={onDrop} />
      <TiledImport />
      <ProblemsDialog />
    </>
  );
}

function title(): string {
  const open = openDocument.value;
  return open ? `${open.dirty.value ? "• " : ""}${printable(open.name)} · ${words().title}` : words().title;
}

startApp(app, {
  title,
  async load() {
    await Promise.all([loadLibrary(), loadPreferences()]);
    for (const source of Object.values(sources)) source.follow();
    // A save may have gone to a game's own folder.
    let previous = app.route.peek();
    app.route.subscribe((route) => {
      if (route.length === 0 && previous.length > 0) loadLibrary();
      previous = route;
    });
    followFiles();
    return <Screens />;
  },
});
