// Runs in a page of any engine.
import { Engine } from "excalibur";
import { createView as onCanvas } from "../src/canvas/index.js";
import { createView as onExcalibur } from "../src/excalibur/index.js";

const [WIDTH, HEIGHT] = [240, 120];
const newCanvas = (width = WIDTH, height = HEIGHT) =>
  document.body.appendChild(Object.assign(document.createElement("canvas"), { width, height }));

/** More than one draw has texture units for. No two corners of one are alike. */
function atlases() {
  return Array.from({ length: 12 }, (_, at) => {
    const context = newCanvas(20, 20).getContext("2d");
    for (const [corner, color] of [`hsl(${30 * at} 90% 50%)`, "white", "#00f", "#0808"].entries())
      Object.assign(context, { fillStyle: color }).fillRect(10 * (corner % 2), 10 * (corner >> 1), 10, 10);
    return { image: context.canvas, frames: { [`s${at}`]: { x: 0, y: 0, width: 20, height: 20 } } };
  });
}

function draw(surface) {
  for (let at = 0; at < 12; at++) {
    surface.layer(12 - at);
    surface.tile(`s${at}`, at, 0, 20, { flip: at % 2 === 1, flipDiagonal: at % 3 === 1 });
    const tint = at % 2 ? "#f84" : undefined;
    surface.sprite(`s${at}`, 15 + 18 * at, 45, { rotation: at / 2, alpha: 1 - at / 20, tint });
  }
  surface.rect(10, 70, 60, 40, "#f808");
  surface.circle(100, 90, 22, "teal", { lineWidth: 8 });
  surface.line(130, 70, 170, 110, "yellow", { lineWidth: 6 });
  surface.text("Ab", 180, 90, { size: 36 });
}

function pixelsOf(canvas) {
  const copy = newCanvas().getContext("2d");
  copy.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
  return copy.getImageData(0, 0, WIDTH, HEIGHT).data;
}

/** Draws each kind of mark on both backends. Gives the shares of channels that are lit, and that differ. */
export async function compareBackends() {
  const options = { atlases: atlases(), size: { width: WIDTH, height: HEIGHT }, draw };
  // An engine of the caller's own is on WebGL even where that is emulated.
  const engine = new Engine({ canvasElement: newCanvas(), width: WIDTH, height: HEIGHT, suppressPlayButton: true });
  engine.backgroundColor = engine.backgroundColor.darken(1);
  const views = [onCanvas({ ...options, canvas: newCanvas() }), onExcalibur({ ...options, engine })];
  await Promise.all([engine.start(), ...views.map(({ ready }) => ready)]);
  for (const view of views) view.draw(undefined);
  const batched = await new Promise((resolve) => engine.once("postframe", () => resolve(pixelsOf(engine.canvas))));
  engine.stop();
  const plain = pixelsOf(views[0].canvas);
  const shareOf = (test) => plain.filter((value, at) => at % 4 < 3 && test(value, at)).length / plain.length;
  return {
    isWebGl: engine.canvas.getContext("webgl2") !== null,
    lit: shareOf((value) => value > 64),
    unlike: shareOf((value, at) => Math.abs(value - batched[at]) > 64),
  };
}
