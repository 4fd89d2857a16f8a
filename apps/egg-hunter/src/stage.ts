import type { GameEvent, State } from "@gridcade/game-egg-hunter/rules";
import {
  createScene,
  leastZoom,
  type SceneOptions,
  type SheetPage,
  sheetPages,
  usualZoom,
} from "@gridcade/game-egg-hunter/view";
import { type CameraControl, createCamera, lastingCanvas } from "@gridcade/game-kit";
import { createStage, type StageView } from "@gridcade/game-kit/excalibur";
import type { Atlas, Draw } from "@gridcade/render-loop";
import { app, assets } from "./app.js";

export const stage = createStage({ background: "#17505a", art: () => ({ atlases: assets.atlases }) });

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

/** The game's picture and sound, for play and for replays alike. */
export function pictureOn(
  view: StageView<State>,
  first: State,
  ghost?: SceneOptions["ghost"],
): { camera: CameraControl; draw: Draw<State>; onEvent(event: GameEvent, state: State): void } {
  view.load({ atlases: atlasesOf(first) });
  const camera = createCamera({
    screen: view.canvas,
    holder: view.scene.camera,
    zoom: usualZoom,
    whole: (screen) => ({ x: 0, y: 0, zoom: leastZoom(screen) }),
    mostZoom: (screen) => 2 * usualZoom(screen),
    slack: 0,
    catchUpSeconds: 0,
  });
  const { draw, onEvent } = createScene({ camera: camera.update, ghost, calm: () => app.settings.reducedMotion.value });
  return { camera, draw, onEvent: (event, state) => assets.sound.play(onEvent(event, state)) };
}
