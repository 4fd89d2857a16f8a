import { type CameraControl, type CameraOptions, createCamera, type Point, type Size } from "@gridcade/game-kit";

/** A cell smaller than this, in CSS pixels, is hard to tap. */
const SMALLEST_TAPPED = 18;
/** How many cells show along the screen's shorter side when the camera follows: on a phone, and at most. */
const FEWEST_CELLS = 11;
const MOST_CELLS = 14;
const PHONE_CELL = 38;

/** The kit's camera, with the moves that a floor asks of it. */
export interface FloorCamera extends CameraControl {
  /** `whole` asks for the whole floor, or for as much of it as can be played on. */
  enter(floor: Size, whole: boolean): void;
  /** After a pan. */
  followAgain(): void;
  /** Looks at a cell; or, if it was looking elsewhere than at the flock, back at the flock. */
  glance(cell: Point): void;
  toggleOverview(): void;
}

export function createFloorCamera(screen: () => Size, holder?: CameraOptions["holder"]): FloorCamera {
  let floor: Size = { width: 1, height: 1 };
  let [wide, glancing] = [false, false];
  const side = (): number => Math.max(1, Math.min(screen().width, screen().height));
  const camera: CameraControl = createCamera({
    screen,
    holder,
    bounds: () => ({ left: 0, top: 0, right: floor.width, bottom: floor.height }),
    // The trapper knows where the floor ends, and has no use for what lies beyond.
    confined: () => glancing || (wide && camera.mode === "follow"),
    zoom: () => (wide ? SMALLEST_TAPPED : side() / Math.min(MOST_CELLS, Math.max(FEWEST_CELLS, side() / PHONE_CELL))),
    mostZoom: () => side() / 5,
  });
  const followAgain = (): void => void (camera.mode === "held" && camera.follow());
  return Object.assign(camera, {
    followAgain,
    enter({ width, height }: Size, whole: boolean) {
      floor = { width, height };
      wide = whole && Math.min(screen().width / width, screen().height / height) < SMALLEST_TAPPED;
      if (whole && !wide) camera.showWhole();
      else camera.follow();
      camera.snap();
    },
    glance({ x, y }: Point) {
      if (camera.mode !== "follow") return followAgain();
      glancing = true;
      camera.hold({ x: x + 0.5, y: y + 0.5, zoom: camera.current.zoom });
      glancing = false;
    },
    toggleOverview: () => (camera.mode === "whole" ? camera.follow(true) : camera.showWhole()),
  });
}
