import type { Game } from "@gridcade/render-loop";

export type AnyGame = Game<unknown, object, unknown, unknown, unknown> & { readonly seats: number };

/** The commands of one seat on one tick. */
export type Move = readonly object[];
