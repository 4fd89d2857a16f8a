import { assets, lastingCanvas, reducedMotion } from "@gridcade/app-shell";
import type { GameEvent, State } from "@gridcade/game-egg-hunter/rules";
import { createScene, type Scene, type SheetPage, sheetPages } from "@gridcade/game-egg-hunter/view";
import type { Atlas, View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/excalibur";

export function atlasOf({ pixels, width, height, ...atlas }: SheetPage): Atlas {
  return { ...atlas, image: lastingCanvas(new ImageData(pixels, width, height)) };
}

/**
 * The pictures of a game's maps, as textures that any GPU takes.
 *
 * @throws Error if a sheet's pixels are damaged.
 */
export function atlasesOf({ world }: State): Atlas[] {
  return world.places.flatMap(({ name, map }, land) => {
    const pages = sheetPages(map, land);
    if (!pages)
      throw new Error(`${name}: the pixels of spritesheet.png cannot be read; save it again as a plain RGBA PNG`);
    return pages.map(atlasOf);
  });
}

export interface Stage {
  readonly view: View<State>;
  readonly scene: Scene;
  onEvent(event: GameEvent, state: State): void;
}

/** The game's picture and sound on a canvas, for play and for replays alike. The maps' own atlases come after. */
export function mountStage(canvas: HTMLCanvasElement): Stage {
  const scene = createScene();
  return {
    scene,
    view: createView({
      canvas,
      atlases: [assets.atlas],
      background: "#17505a",
      draw(surface, state: State, fraction) {
        scene.calm = reducedMotion.value;
        scene.draw(surface, state, fraction);
      },
    }),
    onEvent: (event, state) => assets.sound.play(scene.onEvent(event, state)),
  };
}
