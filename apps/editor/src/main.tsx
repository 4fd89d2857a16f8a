import { Dialog, FileDrop, ProblemsDialog, route, startApp } from "@gridcade/app-shell";
import { printable } from "@gridcade/diagnostics";
import type { JSX } from "preact";
import { DeskScreen } from "./desk/desk-screen.js";
import { handleOf } from "./desk/disk.js";
import { followFiles, sitting } from "./desk/opening.js";
import { HomeScreen } from "./home/home-screen.js";
import { clash, importFiles } from "./home/importing.js";
import { TiledImport } from "./home/tiled-import.js";
import { loadLibrary, sources } from "./library.js";
import { LeadsHere } from "./passages/passage-warning.js";
import { loadPreferences } from "./preferences.js";
import { words } from "./words/index.js";

async function onDrop(files: File[], items: DataTransferItem[]): Promise<void> {
  await importFiles(files, await Promise.all(items.filter(({ kind }) => kind === "file").map(handleOf)));
}

function ClashDialog(): JSX.Element | null {
  const t = words();
  if (!clash.value) return null;
  const { kind, name, answer } = clash.value;
  return (
    <Dialog title={printable(name)} onClose={() => answer(undefined)}>
      <p>{t.clash}</p>
      {kind === "ehm" && <LeadsHere name={name} before="replace" />}
      <button type="button" class="button primary" onClick={() => answer("replace")}>
        {t.replace}
      </button>
      <button type="button" class="button" onClick={() => answer("both")}>
        {t.keepBoth}
      </button>
    </Dialog>
  );
}

function App(): JSX.Element {
  const open = sitting.value;
  const waiting = route.value[0] === "edit" ? <p class="loading">{words().opening}</p> : <HomeScreen />;
  return (
    <>
      {open ? <DeskScreen key={open} sitting={open} /> : waiting}
      <FileDrop label={words().dropHere} onFiles={onDrop} />
      <ClashDialog />
      <TiledImport />
      <ProblemsDialog />
    </>
  );
}

function title(): string {
  const open = sitting.value;
  return open ? `${open.dirty.value ? "• " : ""}${printable(open.name)} · ${words().title}` : words().title;
}

startApp({
  title,
  async load() {
    await Promise.all([loadLibrary(), loadPreferences()]);
    for (const source of Object.values(sources)) source.follow();
    // A save may have gone to a game's own folder.
    addEventListener("hashchange", () => route.value.length === 0 && loadLibrary());
    followFiles();
    return <App />;
  },
});
