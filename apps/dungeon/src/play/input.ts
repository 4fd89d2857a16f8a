import { distance, MOST_CREATURES } from "@gridcade/game-dungeon/rules";
import { listenToGestures, type Point } from "@gridcade/game-kit";
import { createInput } from "@gridcade/render-loop";
import { type Action, keys } from "../keys.js";
import type { Board } from "./board.js";
import { cellUnder, centreOf } from "./seat-controls.js";

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;
type Way = keyof typeof WAYS;
const FIRST_REPEAT_MS = 250;
const REPEAT_MS = 70;

/** Gives a board its fingers, mouse, keys and gamepad. Returns the function that takes them away. */
export function listenToInput(board: Board): () => void {
  const { connection, choices } = board;
  const { camera, view } = board.picture;
  const isLive = (): boolean => board.view.value.outcome === "playing" && !connection.paused;
  const mayAct = (): boolean => isLive() && !board.isWatching;
  let mouse: Point | undefined;
  let repeatAt = 0;
  let suggested: Point | undefined;

  const stopGestures = listenToGestures(view, {
    tap(point, how) {
      if (!mayAct() || board.view.value.choice) return;
      choices.cancel();
      board.controls.value.tap(camera.worldAt(point), how);
    },
    grab(from, how) {
      const drag = mayAct() ? board.controls.value.grab?.(camera.worldAt(from), how) : undefined;
      return drag && { move: (to) => drag.move(camera.worldAt(to)), end: drag.end };
    },
    hover(point) {
      mouse = point;
      if (!point) board.cursor.value = undefined;
    },
    pan: camera.pan,
    zoom: camera.zoom,
    cancel: reset,
  });

  function reset(): void {
    if (choices.isSwapping.value) choices.cancel();
    else board.controls.value.reset();
  }

  const home = (): Point => board.shepherd.selected.value[0] ?? cellUnder(camera.current);

  function point({ x, y }: Point): void {
    const { width, height } = board.view.value;
    mouse = undefined;
    board.cursor.value = { x: Math.min(width - 1, Math.max(0, x)), y: Math.min(height - 1, Math.max(0, y)) };
    if (camera.mode !== "whole") camera.reveal(board.cursor.value);
  }

  function nudge(way: Way, wait: number): void {
    const { x, y } = board.cursor.value ?? home();
    point({ x: x + WAYS[way][0], y: y + WAYS[way][1] });
    repeatAt = performance.now() + wait;
  }

  function pointAtNext(): void {
    const from = home();
    const stops = board.controls.value.stops().toSorted((a, b) => distance(a, from) - distance(b, from));
    const cursor = board.cursor.value;
    const isAimedAt = (stop: Point): boolean => cursor !== undefined && distance(stop, cursor) === 0;
    const taught = board.lesson.step.value?.at;
    // What a lesson points at comes first, unless the player is already going round the others.
    const isNew = taught && (!suggested || distance(taught, suggested) > 0);
    const next = isNew ? taught : stops[(stops.findLastIndex(isAimedAt) + 1) % stops.length];
    suggested = taught;
    if (next) point(next);
  }

  const handlers: Record<Exclude<Action, Way | "pause">, () => void> = {
    act() {
      const cursor = board.cursor.value;
      suggested = undefined;
      if (cursor && mayAct()) board.controls.value.tap(centreOf(cursor), { precise: true, shift: false });
      else pointAtNext();
    },
    next: pointAtNext,
    cycle: () => mayAct() && board.controls.value.cycle(),
    all: reset,
    explore: () => board.shepherds && board.shepherd.explore(),
    waste: () => board.shepherds && board.shepherd.wasteDie(),
    stairs: () => board.shepherds && board.shepherd.goDown(),
    reroll: () => board.shepherds && choices.use("reroll"),
    swap: () => board.shepherds && choices.use("swap"),
    bank: () => board.shepherds && choices.use("bank"),
    knock: () => board.view.value.knock && board.trapper.toggleKnock(),
    discard: () => board.trapper.discard(),
    overview: camera.toggleOverview,
  };
  /** While there is a row to pick from, the keys that aim and act do so there. */
  const picking: Partial<Record<Action, () => void>> = {
    left: () => choices.move(-1),
    up: () => choices.move(-1),
    right: () => choices.move(1),
    down: () => choices.move(1),
    next: () => choices.move(1),
    act: () => choices.confirm(),
  };
  const isPicking = (): boolean => board.shepherds && choices.isOpen;
  const input = keys.createInput({
    onPress(action) {
      if (action === "pause" && connection.paused) connection.resume();
      else if (!isLive()) return;
      else if (action === "pause") connection.pause();
      else if (isPicking() && picking[action]) picking[action]();
      else if (action in WAYS) nudge(action as Way, FIRST_REPEAT_MS);
      else handlers[action as keyof typeof handlers]();
    },
  });
  // By their place on the keyboard, as the digits of a French one need Shift.
  const digits = createInput({
    actions: Object.fromEntries(Array.from({ length: MOST_CREATURES }, (_, place) => [place, [`Digit${place + 1}`]])),
    onPress: (place) =>
      mayAct() && (isPicking() ? choices.take(Number(place)) : board.controls.value.choose(Number(place))),
  });
  const stopFrames = view.clock.onFrame(() => {
    // The camera moves under a mouse that does not.
    const under = mouse && cellUnder(camera.worldAt(mouse));
    if (under && !(board.cursor.value && distance(under, board.cursor.value) === 0)) board.cursor.value = under;
    if (!isLive() || isPicking() || performance.now() < repeatAt) return;
    for (const way of Object.keys(WAYS) as Way[]) if (input.isHeld(way)) nudge(way, REPEAT_MS);
  });

  return () => {
    for (const stop of [stopGestures, stopFrames, input.dispose, digits.dispose]) stop();
  };
}
