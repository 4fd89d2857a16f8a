import { formerNamesOf } from "@gridcade/game-kit";
import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { app } from "../app.js";
import type { EditorHost, TestPlay } from "../format.js";
import { isOwn, shelves, tracks } from "../library.js";
import { LinkedMapsDialog } from "../linked-maps/linked-maps-dialog.js";
import { words } from "../words/index.js";
import { Alerts, ConflictDialog, DraftDialog, LeaveDialog } from "./dialogs.js";
import { FileMenu, type MenuPage } from "./file-menu.js";
import { commandFor } from "./keys.js";
import type { OpenDocument } from "./open-document.js";
import { TestPlayFrame } from "./test-play-frame.js";
import { TopBar } from "./top-bar.js";

/** The element that had the focus before the test play. */
let focused: Element | null = null;

function createHost(openDocument: OpenDocument): {
  host: EditorHost;
  testPlay: Signal<TestPlay | undefined>;
  menu: Signal<MenuPage | "links" | undefined>;
} {
  const testPlay = signal<TestPlay | undefined>(undefined);
  const menu = signal<MenuPage | "links" | undefined>(undefined);
  const host: EditorHost = {
    name: signal(openDocument.name),
    formerNames() {
      const files = shelves[openDocument.kind].peek();
      const stored = files.find((file) => isOwn(file) && file.name === openDocument.name);
      return formerNamesOf(
        stored ?? openDocument,
        files.filter((file) => !isOwn(file)),
      );
    },
    play(asked = {}) {
      if (asked.replay === undefined && host.showError?.()) {
        app.notify(words().mendFirst);
        return;
      }
      focused = document.activeElement;
      testPlay.value = asked;
      // The game reads the other maps as they are saved.
      openDocument.tellOfPassages();
    },
    showShortcuts() {
      menu.value = "shortcuts";
    },
    showLinkedMaps() {
      menu.value = "links";
    },
    async followingPassages() {
      const passages = (await openDocument.follower?.incoming()) ?? [];
      return passages.flatMap(({ exit, ...passage }) => (exit ? { ...passage, to: { ...passage.to, ...exit } } : []));
    },
    async neighbours() {
      openDocument.moves.value;
      // The user's own first: that is where the game looks first for a map of the library.
      const files = shelves[openDocument.kind].value
        .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
        .filter(
          ({ name }, index, all) =>
            name !== openDocument.name && all.findIndex((other) => other.name === name) === index,
        )
        .flatMap(({ name, bytes, hash }) => (bytes ? [{ name, bytes, hash }] : []));
      return openDocument.follower?.preview(files) ?? files;
    },
    tracks,
  };
  return { host, testPlay, menu };
}

export function DocumentScreen({ openDocument }: { openDocument: OpenDocument }): JSX.Element {
  const { host, testPlay, menu } = useMemo(() => createHost(openDocument), []);
  const { Screen } = openDocument.format;
  const screen = useMemo(() => <Screen document={openDocument.document} host={host} />, []);
  const endTestPlay = (): void => {
    testPlay.value = undefined;
  };
  const playing = testPlay.value !== undefined;
  useLayoutEffect(() => {
    if (playing || !focused) return;
    window.focus();
    (focused as HTMLElement).focus({ preventScroll: true });
    focused = null;
  }, [playing]);

  // From the first frame, or a quick Ctrl+S would be the browser's.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKey = (event: KeyboardEvent): void => {
      const act = event.defaultPrevented
        ? undefined
        : commandFor(event, openDocument, host, testPlay.value ? endTestPlay : undefined);
      if (!act) return;
      event.preventDefault();
      act();
    };
    const onUnload = (event: BeforeUnloadEvent): void => {
      if (!openDocument.dirty.value) return;
      openDocument.keepDraft();
      event.preventDefault();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("beforeunload", onUnload, { signal });
    // A phone ends a hidden page with no warning.
    document.addEventListener("visibilitychange", () => document.hidden && openDocument.keepDraft(), { signal });
    return () => listening.abort();
  }, []);

  return (
    <div class="document-screen">
      <TopBar
        openDocument={openDocument}
        onMenu={() => (menu.value = "file")}
        onShare={() => (menu.value = "share")}
        onPlay={() => host.play()}
        onStop={testPlay.value && endTestPlay}
      />
      <Alerts openDocument={openDocument} />
      <main>
        <div class="format-screen" inert={playing}>
          {screen}
        </div>
        {testPlay.value && <TestPlayFrame openDocument={openDocument} testPlay={testPlay.value} onOver={endTestPlay} />}
      </main>
      {menu.value === "links" && <LinkedMapsDialog onClose={() => (menu.value = undefined)} />}
      {menu.value && menu.value !== "links" && (
        <FileMenu openDocument={openDocument} first={menu.value} onClose={() => (menu.value = undefined)} />
      )}
      <DraftDialog />
      <ConflictDialog openDocument={openDocument} />
      <LeaveDialog openDocument={openDocument} />
    </div>
  );
}
