import { type CameraControl, listenToGestures, type Point } from "@gridcade/game-kit";
import { SPELLS, TOWER_KINDS, type TowerKind, TRACKS } from "@gridcade/game-tower-defense/rules";
import type { Tile } from "@gridcade/tdl-parser";
import type { Signal } from "@preact/signals";
import { app } from "../app.js";
import { type Action, keys } from "../keys.js";
import type { Session } from "../progress.js";
import type { Attention } from "./attention.js";
import type { Leaks } from "./leaks.js";
import type { Lesson } from "./lesson.js";
import type { Squad } from "./roster.js";
import type { Selection } from "./selection.js";

export const ZOOM_STEP = 1.3;
const SPEEDS = [1, 2, 4] as const;
const ARROWS: readonly Action[] = ["left", "right", "up", "down"];
const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 80;

/** What the panels and the controls act on. */
export interface Play {
  readonly session: Session;
  readonly selection: Selection;
  readonly camera: CameraControl;
  /** Shows as much as can be drawn, even if that is too small to play on. */
  fitBoard(): void;
  /** Set while the menu is open. */
  readonly menu: Signal<{ wasPaused: boolean } | undefined>;
  readonly lesson?: Lesson;
  readonly attention: Attention;
  readonly leaks: Leaks;
  /** The monsters whose card the player has asked for. */
  readonly inspected: Signal<Squad | undefined>;
  /** The campaign's, as the game began. */
  readonly starsBefore: number;
}

export function cycleSpeed(session: Session): void {
  session.speed = SPEEDS.find((speed) => speed > session.speed) ?? SPEEDS[0];
}

export function togglePause({ session, attention }: Play): void {
  if (session.paused) {
    session.resume();
  } else {
    attention.notice();
    session.pause();
  }
}

export function openMenu({ session, menu }: Play): void {
  menu.value ??= { wasPaused: session.paused };
  session.pause();
}

/** Connects keys, mouse and fingers to a game. */
export function connectControls(play: Play): { repeatHeldKeys(): void; dispose(): void } {
  const { session, selection, camera, lesson } = play;
  const move = (byX: number, byY: number) => (): void => {
    // So that Enter builds, and does not press the button that had the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    camera.reveal(selection.move(byX, byY), 0.25);
  };
  const pick = (kind: TowerKind) => (): void => {
    selection.pickTower(kind, { precise: false });
    selection.tile.value ??= lesson?.tileFor(selection.placing.value);
  };
  const handlers = {
    ...Object.fromEntries(TOWER_KINDS.map((kind) => [kind, pick(kind)])),
    ...Object.fromEntries(TRACKS.map((track) => [track, () => selection.upgrade(track)])),
    ...Object.fromEntries(SPELLS.map((spell) => [spell, () => selection.pressSpell(spell)])),
    undo: () => selection.undo(),
    aim: () => selection.aim(),
    remove: () => selection.remove(),
    confirm: () => selection.confirm(),
    wave: () => selection.order({ type: "call-wave" }),
    pause: () => togglePause(play),
    speed: () => cycleSpeed(session),
    left: move(-1, 0),
    right: move(1, 0),
    up: move(0, -1),
    down: move(0, 1),
    zoomIn: () => camera.zoom(ZOOM_STEP),
    zoomOut: () => camera.zoom(1 / ZOOM_STEP),
    fit: play.fitBoard,
    mute: () => app.settings.change({ muted: !app.settings.current.value.muted }),
    menu: () => selection.clear() || openMenu(play),
  } as Record<Action, () => unknown>;

  let repeatAt = 0;
  const input = keys.createInput({
    onPress(action) {
      repeatAt = performance.now() + FIRST_REPEAT_MS;
      handlers[action]();
    },
  });

  function tileAt(point: Point): Tile {
    const { x, y } = camera.worldAt(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }
  const stopGestures = listenToGestures(session.view, {
    tap(point, how) {
      const meant = how.precise ? undefined : selection.meantBy(camera.worldAt(point), camera.current.zoom);
      selection.tap(meant ?? tileAt(point), how);
    },
    hover(point) {
      selection.hovered = point && tileAt(point);
    },
    pan: camera.pan,
    zoom: camera.zoom,
    cancel: () => selection.clear(),
  });

  return {
    repeatHeldKeys() {
      if (performance.now() < repeatAt || app.replaying.value) return;
      repeatAt = performance.now() + REPEAT_MS;
      for (const arrow of ARROWS) if (input.isHeld(arrow)) handlers[arrow]();
    },
    dispose() {
      input.dispose();
      stopGestures();
    },
  };
}
