import { changeSettings, createBoundInput, listenToGestures, settings } from "@gridcade/app-shell";
import { TOWER_KINDS, type TowerKind, TRACKS } from "@gridcade/game-tower-defense/rules";
import { type Action, bindings } from "../keys.js";
import type { BoardCamera } from "./board-camera.js";
import type { Lesson } from "./lesson.js";
import { type Match, SPEEDS } from "./match.js";
import type { Selection } from "./selection.js";

export const ZOOM_STEP = 1.3;
const ARROWS: readonly Action[] = ["left", "right", "up", "down"];
const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 80;

/** What the panels and the controls act on. */
export interface Play {
  readonly match: Match;
  readonly selection: Selection;
  readonly camera: BoardCamera;
  readonly lesson?: Lesson;
}

export function cycleSpeed(match: Match): void {
  match.setSpeed(SPEEDS.find((speed) => speed > match.speed) ?? SPEEDS[0]);
}

/** Connects keys, mouse and fingers to a game. Returns the function that disconnects them. */
export function connectControls(
  { match, selection, camera, lesson }: Play,
  canvas: HTMLCanvasElement,
  openMenu: () => void,
): () => void {
  const move = (byX: number, byY: number) => (): void => {
    // So that Enter builds, and does not press the button that had the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    camera.reveal(selection.move(byX, byY));
  };
  const pick = (kind: TowerKind) => (): void => {
    selection.pickTower(kind, { precise: false });
    selection.tile.value ??= lesson?.tileFor(selection.placing.value);
  };
  const handlers = {
    ...Object.fromEntries(TOWER_KINDS.map((kind) => [kind, pick(kind)])),
    ...Object.fromEntries(TRACKS.map((track) => [track, () => selection.upgrade(track)])),
    aim: () => selection.aim(),
    remove: () => selection.remove(),
    confirm: () => selection.confirm(),
    wave: () => match.order({ type: "call-wave" }),
    pause: () => match.setPaused(!match.paused),
    speed: () => cycleSpeed(match),
    left: move(-1, 0),
    right: move(1, 0),
    up: move(0, -1),
    down: move(0, 1),
    zoomIn: () => camera.zoom(ZOOM_STEP),
    zoomOut: () => camera.zoom(1 / ZOOM_STEP),
    fit: () => camera.fit(),
    mute: () => changeSettings({ muted: !settings.value.muted }),
    menu: () => selection.clear() || openMenu(),
  } as Record<Action, () => unknown>;

  let repeatAt = 0;
  const input = createBoundInput(bindings, {
    onPress(action) {
      repeatAt = performance.now() + FIRST_REPEAT_MS;
      handlers[action]();
    },
  });
  match.onFrame = () => {
    if (performance.now() >= repeatAt) {
      repeatAt = performance.now() + REPEAT_MS;
      for (const arrow of ARROWS) if (input.isHeld(arrow)) handlers[arrow]();
    }
    const advised = selection.tile.value ? undefined : (lesson?.tileFor(selection.placing.value) ?? lesson?.neglected);
    match.scene.marks = { ...selection.marks, advised };
  };

  const stopGestures = listenToGestures(canvas, {
    tap: (point, how) => selection.tap(camera.tileAt(point), how),
    hover(point) {
      selection.hovered = point && camera.tileAt(point);
    },
    pan: (by) => camera.pan(by),
    zoom: (factor, about) => camera.zoom(factor, about),
    cancel: () => selection.clear(),
  });

  return () => {
    input.dispose();
    stopGestures();
  };
}
