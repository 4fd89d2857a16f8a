// Runs in the page of the `sprites` suite: one crowd of bouncing sprites, drawn in either of two ways.
import { createRandom, nextFloat } from "@gridcade/random";
import { createLoop, defineGame } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/excalibur";
import { Actor, CollisionType, Color, Engine, ImageSource, vec } from "excalibur";

const [WIDTH, HEIGHT] = [800, 600];
const SIZE = 8;

export interface Crowd {
  /** Runs one frame, by default of a sixtieth of a second. */
  frame(milliseconds?: number): void;
  /** How many images the engine drew in the latest frame. */
  drawn(): number;
  /** The x and y of each sprite. */
  places(): number[];
  /** Waits until the GPU has drawn all that it was given. */
  settle(): void;
}

/** Speeds are in pixels a second. */
function scatter(count: number): { x: number; y: number; byX: number; byY: number }[] {
  const random = createRandom(1);
  return Array.from({ length: count }, () => ({
    x: nextFloat(random, SIZE, WIDTH - SIZE),
    y: nextFloat(random, SIZE, HEIGHT - SIZE),
    byX: nextFloat(random, -90, 90),
    byY: nextFloat(random, -90, 90),
  }));
}

const bounced = (place: number, speed: number, side: number): number =>
  place < SIZE ? Math.abs(speed) : place > side - SIZE ? -Math.abs(speed) : speed;

function newCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

function picture(): string {
  const context = newCanvas(SIZE, SIZE).getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "gold";
  context.fillRect(1, 1, SIZE - 2, SIZE - 2);
  return context.canvas.toDataURL();
}

function crowdOn(engine: Engine, places: Crowd["places"]): Crowd {
  const clock = engine.debug.useTestClock();
  const gl = engine.canvas.getContext("webgl2");
  if (!gl) throw new Error("the engine is not on WebGL");
  return {
    frame: (milliseconds = 1000 / 60) => clock.step(milliseconds),
    drawn: () => engine.stats.currFrame.graphics.drawnImages,
    places,
    settle: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)),
  };
}

export async function ours(count: number): Promise<Crowd> {
  const game = defineGame({
    init: () => scatter(count).map((body) => ({ ...body, previousX: body.x, previousY: body.y })),
    step(bodies) {
      for (const body of bodies) {
        body.previousX = body.x;
        body.previousY = body.y;
        body.byX = bounced(body.x, body.byX, WIDTH);
        body.byY = bounced(body.y, body.byY, HEIGHT);
        body.x += body.byX / 60;
        body.y += body.byY / 60;
      }
    },
  });
  const view = createView<ReturnType<typeof game.init>>({
    canvas: document.body.appendChild(newCanvas(WIDTH, HEIGHT)),
    sprites: { dot: picture() },
    draw(surface, bodies, fraction) {
      for (const { x, y, previousX, previousY } of bodies) {
        surface.sprite("dot", previousX + (x - previousX) * fraction, previousY + (y - previousY) * fraction);
      }
    },
  });
  await view.ready;
  const loop = createLoop({ game, view });
  const crowd = crowdOn(view.engine, () => loop.state.flatMap(({ x, y }) => [x, y]));
  loop.start();
  // The loop takes its first frame as its start; half a tick more keeps rounding from ever putting a tick off.
  await Promise.resolve();
  crowd.frame();
  crowd.frame(1000 / 120);
  return crowd;
}

/** As light as actors come: one shared sprite, no collider, no pointer events, and no draw sorting. */
export async function actors(count: number): Promise<Crowd> {
  const engine = new Engine({
    canvasElement: document.body.appendChild(newCanvas(WIDTH, HEIGHT)),
    width: WIDTH,
    height: HEIGHT,
    backgroundColor: Color.Black,
    antialiasing: false,
    useDrawSorting: false,
    configurePerformanceCanvas2DFallback: { allow: false },
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
  });
  const image = new ImageSource(picture());
  await image.load();
  await engine.start();
  const sprite = image.toSprite();
  const members = scatter(count).map(({ x, y, byX, byY }) => {
    const actor = new Actor({ x, y, vel: vec(byX, byY), collisionType: CollisionType.PreventCollision });
    actor.graphics.use(sprite);
    return actor;
  });
  const crowd = crowdOn(engine, () => members.flatMap(({ pos }) => [pos.x, pos.y]));
  for (const actor of members) engine.add(actor);
  engine.on("preupdate", () => {
    for (const { pos, vel } of members) {
      vel.x = bounced(pos.x, vel.x, WIDTH);
      vel.y = bounced(pos.y, vel.y, HEIGHT);
    }
  });
  return crowd;
}
