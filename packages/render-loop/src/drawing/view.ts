import type { Clock } from "../loop/clock.js";
import type { Camera, Surface } from "./surface.js";

/** Draws `state`, `fraction` of the way from the tick before to this one. It must not change the state. */
export type Draw<State> = (surface: Surface, state: State, fraction: number) => void;

/** A sprite's place in an atlas, in pixels. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From the frame's top-left corner; the centre by default. */
  readonly anchorX?: number;
  readonly anchorY?: number;
}

/** One image that holds many sprites, each under its name. */
export interface Atlas {
  /** A URL, or an image or canvas that is already there. */
  readonly image: string | HTMLImageElement | HTMLCanvasElement;
  readonly frames: Readonly<Record<string, Frame>>;
  /** How many of its pixels make one world unit; 1 by default. */
  readonly pixelsPerUnit?: number;
  /** The free pixels around each frame. With 4 or more, small sprites are drawn from a smoothly reduced copy. */
  readonly padding?: number;
}

/** The sprites that a view can draw. */
export interface Art {
  /** Whole images: each sprite's name and URL. */
  readonly sprites?: Readonly<Record<string, string>>;
  readonly atlases?: readonly Atlas[];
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
  /** Keeps the pixels of enlarged sprites sharp. */
  readonly pixelArt?: boolean;
}

/** A drawing bound to a canvas. */
export interface View<State> {
  readonly canvas: HTMLCanvasElement;
  /** Its frames, which begin once the art has loaded. */
  readonly clock: Clock;
  /** Resolves when the art has loaded, or rejects with the URL that failed. */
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
