import { type Game, hashState } from "@gridcade/render-loop";
import type { ViewMaker } from "../session/picture.js";
import type { Level } from "./levels.js";

/** For games whose level this page did not pick: a room's, or a replay's. */
export interface LevelArt {
  /** The same rules, which note the setup that they start on. */
  watch<Rules extends Pick<Game<unknown, never, never>, "init">>(game: Rules): Rules;
  /** Views that load the pictures of that setup's level over those of any other, and draw once they have. */
  views<State>(make: ViewMaker<State>): ViewMaker<State>;
}

/** Levels in two folders may each have a `tiles.png`, whose sprites then have the same names. */
export function createLevelArt(levels: () => readonly Level<unknown>[]): LevelArt {
  let setup: unknown;
  return {
    watch: (game) => ({
      ...game,
      init(...given) {
        [setup] = given;
        return game.init(...given);
      },
    }),
    views: (make) => (draw) => {
      let shown: { readonly setup: unknown; readonly levels: unknown; readonly level?: Level<unknown> } | undefined;
      let loading = 0;
      const view = make((...given) => {
        const all = levels();
        if (all.length > 1 && (shown?.setup !== setup || shown?.levels !== all)) {
          const hash = hashState(setup);
          const level = all.find(({ fingerprint }) => fingerprint === hash);
          if (level && level !== shown?.level && level.atlases.length > 0) {
            loading++;
            view
              .load({ atlases: level.atlases })
              .catch(reportError)
              .then(() => loading--);
          }
          shown = { setup, levels: all, level };
        }
        if (loading === 0) draw(...given);
      });
      return view;
    },
  };
}
