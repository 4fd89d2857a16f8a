// Runs in the page of the `sprites` suite.
import { HEIGHT, move, newCanvas, scatter, WIDTH, type Work } from "./crowd.js";
import { ours } from "./ours.js";
import { phaserImages } from "./phaser.js";
import { pixiParticles, pixiSprites } from "./pixi.js";

const ENGINES = { ours, pixiSprites, pixiParticles, phaserImages };
/** Filtering and rounding change a channel by less than this. */
const TOLERANCE = 32;

export type Engine = keyof typeof ENGINES;

export interface Side {
  /** Runs whole frames, each between two time stamps that bear the engine's name. */
  run(frames: number): void;
  /** The RGBA of one more frame. */
  picture(): Uint8ClampedArray;
}

/** The sides take turns, so a machine whose speed drifts slows them alike. */
export async function runInTurns(sides: readonly Side[], turns: number, frames: number): Promise<void> {
  for (let turn = 0; turn < turns; turn++) {
    for (const side of sides) side.run(frames);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export async function open(engine: Engine, work: Work): Promise<Side> {
  const crowd = scatter(work);
  const { canvas, render } = await ENGINES[engine](crowd, work);
  const gl = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
  if (!gl) throw new Error(`${engine} is not on WebGL`);
  return {
    run(frames) {
      for (let frame = 0; frame < frames; frame++) {
        console.timeStamp(engine);
        move(crowd, work);
        render();
        console.timeStamp(engine);
        // The emulated GPU catches up off the clock.
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      }
    },
    picture() {
      move(crowd, work);
      render();
      const copy = newCanvas().getContext("2d") as CanvasRenderingContext2D;
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, WIDTH, HEIGHT).data;
    },
  };
}

/** For each side, the share of its picture that is unlike the first side's. */
export function differences(sides: readonly Side[]): number[] {
  const pictures = sides.map((side) => side.picture());
  const first = pictures[0] as Uint8ClampedArray;
  if (new Set(first).size < 100) throw new Error("the picture is blank");
  return pictures.map(
    (picture) =>
      picture.filter((value, at) => Math.abs(value - (first[at] as number)) > TOLERANCE).length / first.length,
  );
}
