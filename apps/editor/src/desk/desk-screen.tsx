import { formerNamesOf } from "@gridcade/game-kit";
import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { app } from "../app.js";
import type { Desk, Trial } from "../format.js";
import { isOwn, shelves, tracks } from "../library.js";
import { words } from "../words/index.js";
import { Alerts, ConflictDialog, DraftDialog, LeaveDialog } from "./dialogs.js";
import { FileMenu, type MenuPage } from "./file-menu.js";
import { commandFor } from "./keys.js";
import type { Sitting } from "./sitting.js";
import { TopBar } from "./top-bar.js";
import { TrialFrame } from "./trial-frame.js";

/** What had the keys before the game took them. */
let focused: Element | null = null;

function furnish(sitting: Sitting): {
  desk: Desk;
  trial: Signal<Trial | undefined>;
  menu: Signal<MenuPage | undefined>;
} {
  const trial = signal<Trial | undefined>(undefined);
  const menu = signal<MenuPage | undefined>(undefined);
  const desk: Desk = {
    name: signal(sitting.name),
    formerNames() {
      const files = shelves[sitting.kind].peek();
      const stored = files.find((file) => isOwn(file) && file.name === sitting.name);
      return formerNamesOf(
        stored ?? sitting,
        files.filter((file) => !isOwn(file)),
      );
    },
    play(asked = {}) {
      if (asked.replay === undefined && desk.showError?.()) {
        app.notify(words().mendFirst);
        return;
      }
      focused = document.activeElement;
      trial.value = asked;
    },
    showShortcuts() {
      menu.value = "shortcuts";
    },
    // The user's own first: that is where the game looks first for a map of the library.
    neighbours: async () =>
      shelves[sitting.kind].value
        .toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
        .filter(
          ({ name }, index, all) => name !== sitting.name && all.findIndex((other) => other.name === name) === index,
        )
        .flatMap(({ name, bytes }) => (bytes ? [{ name, bytes }] : [])),
    tracks,
  };
  return { desk, trial, menu };
}

export function DeskScreen({ sitting }: { sitting: Sitting }): JSX.Element {
  const { desk, trial, menu } = useMemo(() => furnish(sitting), []);
  const { Screen } = sitting.format;
  const screen = useMemo(() => <Screen document={sitting.document} desk={desk} />, []);
  const endTrial = (): void => {
    trial.value = undefined;
  };
  const playing = trial.value !== undefined;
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
        : commandFor(event, sitting, desk, trial.value ? endTrial : undefined);
      if (!act) return;
      event.preventDefault();
      act();
    };
    const onUnload = (event: BeforeUnloadEvent): void => {
      if (!sitting.dirty.value) return;
      sitting.keepDraft();
      event.preventDefault();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("beforeunload", onUnload, { signal });
    // A phone ends a hidden page with no warning.
    document.addEventListener("visibilitychange", () => document.hidden && sitting.keepDraft(), { signal });
    return () => listening.abort();
  }, []);

  return (
    <div class="desk">
      <TopBar
        sitting={sitting}
        onMenu={() => (menu.value = "file")}
        onPlay={() => desk.play()}
        onStop={trial.value && endTrial}
      />
      <Alerts sitting={sitting} />
      <main>
        <div class="desk-screen" inert={playing}>
          {screen}
        </div>
        {trial.value && <TrialFrame sitting={sitting} trial={trial.value} onOver={endTrial} />}
      </main>
      {menu.value && <FileMenu sitting={sitting} first={menu.value} onClose={() => (menu.value = undefined)} />}
      <DraftDialog />
      <ConflictDialog sitting={sitting} />
      <LeaveDialog sitting={sitting} />
    </div>
  );
}
