import type { Clock } from "../loop/clock.js";
import type { Atlas, ExportedAtlas } from "./atlas.js";
import type { Camera, Surface } from "./surface.js";

/** Draws `state`, `fraction` of the way from the tick before to this one. It must not change the state. */
export type Draw<State> = (surface: Surface, state: State, fraction: number) => void;

/** The sprites that a view can draw. */
export interface Art {
  /** Whole images: each sprite's name and URL. */
  readonly sprites?: Readonly<Record<string, string>>;
  readonly atlases?: readonly (Atlas | ExportedAtlas)[];
}

/** What `createView` takes, on either backend. */
export interface ViewOptions<State> extends Art {
  /** The page's CSS decides its size; the view follows it, at the screen's pixel ratio. */
  readonly canvas: HTMLCanvasElement;
  readonly draw: Draw<State>;
  /** A field of fixed size, scaled to fit the canvas and centred. Without it, a unit is a CSS pixel. */
  readonly size?: { readonly width: number; readonly height: number };
  /** A CSS colour behind everything, and around a field of fixed size. */
  readonly background?: string;
  /** The CSS font family of text that names none. Load it before the first frame, as a view keeps what it has drawn. */
  readonly font?: string;
  /** Keeps the pixels of enlarged sprites sharp. */
  readonly pixelArt?: boolean;
}

/** A drawing bound to a canvas. */
export interface View<State> {
  readonly canvas: HTMLCanvasElement;
  /** Its frames, which begin once the art has loaded. */
  readonly clock: Clock;
  /** Resolves when the art has loaded, or rejects with the URL that failed or the fault in an atlas. */
  readonly ready: Promise<void>;
  /** The JavaScript time that its latest frame took, in milliseconds. */
  readonly drawMs: number;
  /** True while the browser has taken the canvas's context away. The picture comes back with it. */
  readonly lost?: boolean;
  /** A loop calls it each frame. With no loop, call it when the state changes. */
  draw(state: State, fraction?: number, time?: number): void;
  /** Adds sprites, or replaces those of the same names. */
  load(art: Art): Promise<void>;
  /** Where a pointer event falls on the surface; or, given a camera, in the world that it shows. */
  locate(event: { readonly clientX: number; readonly clientY: number }, camera?: Camera): { x: number; y: number };
  /** Draws no more, and frees an engine that it made. */
  dispose(): void;
}
