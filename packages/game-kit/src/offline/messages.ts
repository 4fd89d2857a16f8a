/** From a page to the worker, which answers with a `Report` on the port that comes with it. */
export type Errand = { readonly release: string } & (
  | { readonly task: "keep-loaded"; readonly urls: readonly string[] }
  | { readonly task: "download" }
);

export interface Report {
  /** How much of the newest release is kept, by size, from 0 to 1. */
  readonly progress: number;
  /** The whole site works with no network, in this release or in a newer one. */
  readonly isReady: boolean;
  /** A newer release than the page's is whole. */
  readonly hasUpdate: boolean;
  /** Whether the worker still has the page's own release. */
  readonly isKnown: boolean;
  /** Why a download stopped short. */
  readonly obstacle?: Obstacle;
}

export type Obstacle = "network" | "storage";

/** From the worker to each page. The one that is loading this address in a frame answers on the port. */
export interface FrameQuestion {
  readonly frame: string;
}
