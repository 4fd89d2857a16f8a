import type { Signal } from "@preact/signals";
import type { Gesture, LevelDocument } from "../model/level-document.js";
import { groupOf, holds } from "../model/place.js";
import { moveMonsters, timesOf } from "../model/wave-edits.js";

/** Less than this, in pixels, is a tap. */
const SLOP = 4;

interface Track {
  readonly document: LevelDocument;
  readonly wave: number;
  readonly span: number;
  readonly heldSpan: Signal<number | undefined>;
}

/** To the tenth of a second. */
export function snap(seconds: number): number {
  return Math.round(seconds * 10) / 10;
}

export function secondsAt(track: HTMLElement, { clientX }: MouseEvent, span: number): number {
  const { left, width } = track.getBoundingClientRect();
  return ((clientX - left) / width) * span;
}

/** A press on a monster selects it, and a drag moves the selection in time. On the bare track, a drag selects. */
export function pressOnTrack(press: PointerEvent, { document, wave, span, heldSpan }: Track): void {
  const { level } = document.reading.peek();
  if (!level || press.button !== 0 || !press.isPrimary) return;
  const track = press.currentTarget as HTMLElement;
  const index = Number((press.target as HTMLElement).dataset.index ?? -1);
  const place = document.place.peek();
  const former = place?.wave === wave ? place.group : undefined;
  const alone = { first: index, last: index };
  const widened = former && { first: Math.min(index, former.first), last: Math.max(index, former.last) };
  const group = (holds(former, index) ? former : press.shiftKey ? widened : undefined) ?? alone;
  heldSpan.value = span;
  if (index >= 0) document.select({ wave, group });

  const from = secondsAt(track, press, span);
  const times = timesOf(level.waves[wave] ?? []);
  let dragged = false;
  let gesture: Gesture | undefined;
  let shown = 0;
  const move = (event: PointerEvent): void => {
    dragged ||= Math.abs(event.clientX - press.clientX) >= SLOP;
    if (!dragged) return;
    const to = secondsAt(track, event, span);
    if (index < 0) {
      const swept = (time: number): boolean => Math.min(from, to) <= time && time <= Math.max(from, to);
      document.select({ wave, group: groupOf(times, swept) });
    } else if (snap(to - from) !== shown) {
      shown = snap(to - from);
      gesture ??= document.begin();
      gesture.show(moveMonsters(level, wave, group, shown));
    }
  };
  const end = ({ type }: Event): void => {
    listening.abort();
    gesture?.end(type === "pointerup");
    heldSpan.value = undefined;
    if (type !== "pointerup" || dragged || press.shiftKey) return;
    document.select({ wave, group: index < 0 ? undefined : alone });
  };

  const listening = new AbortController();
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    end(event);
  };
  addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
  track.setPointerCapture(press.pointerId);
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    const listener = type === "pointermove" ? move : end;
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), {
      signal: listening.signal,
    });
  }
}
