import type { Sprite } from "./sprite.js";

export interface Fill {
  readonly kind: "fill";
  readonly color: string;
}

export interface Circle {
  readonly kind: "circle";
  readonly color: string;
  readonly radius: number;
  /** 0 for a disc. */
  readonly lineWidth: number;
}

export interface TextLine {
  readonly kind: "text";
  readonly text: string;
  readonly font: string;
  readonly size: number;
  readonly color: string;
  readonly outline: string;
  readonly align: "left" | "center" | "right";
}

/** What a mark shows. Its sizes are in device pixels, and its colours are CSS colours. */
export type Paint = Sprite | Fill | Circle | TextLine;
