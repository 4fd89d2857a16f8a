import type { Draw, View } from "@gridcade/render-loop";

/** Makes a view that draws this way. A stage's `scene` gives one; so does `(draw) => createView({ canvas, draw })`. */
export type ViewMaker<State, Made extends View<State> = View<State>> = (draw: Draw<State>) => Made;

/** What shows one game, played or replayed. */
export interface Picture<State, Event> {
  readonly draw: Draw<State>;
  /** For sounds and particles. */
  onEvent?(event: Event, state: State, tick: number): void;
  /** After each frame, even in a pause. */
  onFrame?(state: State, fraction: number): void;
  dispose?(): void;
}
