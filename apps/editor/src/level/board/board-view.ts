import { listenToGestures } from "@gridcade/game-kit";
import { groundAt, type State, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { createScene } from "@gridcade/game-tower-defense/view";
import { createRun, type Surface } from "@gridcade/render-loop";
import { createView, type ExcaliburView } from "@gridcade/render-loop/excalibur";
import { onContext } from "@gridcade/render-loop/internal";
import type { Level, Tile } from "@gridcade/tdl-parser";
import { effect, type Signal } from "@preact/signals";
import { clamp } from "../../clamp.js";
import { assets } from "../assets.js";
import type { LevelDocument } from "../model/level-document.js";
import { stepOn, stepsBefore, type Trail, trailOf } from "../model/trail.js";
import { BoardCamera, type Point } from "./board-camera.js";
import { PathTool } from "./path-tool.js";

/** Above all of the game's own layers. */
const GUIDES_LAYER = 10;
const ACCENT = "#ffc933";
/** A drag past the canvas's edge pans, by this share of its overshoot a frame. */
const EDGE_PAN = 0.15;
const FRAMES_AWAKE = 3;
const WAKING = ["pointermove", "pointerup", "pointerout", "wheel", "keydown", "click"];

/** The level in the game's own scene, with the guides for drawing its path. */
export class BoardView {
  readonly camera: BoardCamera;
  readonly pathTool: PathTool;
  private state: State;
  private trail: Trail = [];
  private readonly scene = createScene();
  private readonly view: ExcaliburView<State>;
  private readonly stops: (() => void)[];
  private pointer?: Point;
  private framesLeft = FRAMES_AWAKE;

  /** `pointed` is kept on the column and row under the mouse. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly document: LevelDocument,
    private readonly pointed: Signal<Tile | undefined>,
  ) {
    this.state = stateOf(document.lastGood.peek() as Level);
    const camera = new BoardCamera(canvas, () => this.state.world.board);
    const pathTool = new PathTool(document, camera, () => (this.state = stateOf(this.state.world.level)));
    [this.camera, this.pathTool] = [camera, pathTool];
    this.view = createView({ canvas, atlases: assets.atlases, draw: (surface) => this.draw(surface) });

    const watcher = new ResizeObserver(() => {
      if (!pathTool.stroke) camera.release();
      this.wake();
    });
    watcher.observe(canvas);
    const listening = new AbortController();
    const { signal } = listening;
    this.stops = [
      () => watcher.disconnect(),
      () => listening.abort(),
      effect(() => this.show(document.lastGood.value as Level)),
      effect(() => {
        const segment = document.place.value?.segment;
        const tile = segment === undefined || pathTool.writing ? undefined : this.tilesOf(segment).at(-1);
        if (tile) camera.reveal(tile);
        this.wake();
      }),
      onContext(canvas, "restored", () => this.wake()),
      this.view.clock.onFrame(() => this.frame()),
      listenToGestures(canvas, {
        tap: (point) => pathTool.tap(camera.tileAt(point)),
        hover: (point) => (this.pointer = point),
        pan: (by) => camera.pan(by),
        zoom: (factor, about) => camera.zoom(factor, about),
        cancel: () => this.pointer && pathTool.cutAt(camera.tileAt(this.pointer)),
        grab: (from, { precise }) => pathTool.grab(from, precise),
      }),
    ];
    // On the pane, so that its buttons count too.
    for (const type of WAKING)
      canvas.parentElement?.addEventListener(type, () => this.wake(), { signal, passive: true });
    window.document.addEventListener("visibilitychange", () => this.wake(), { signal });
    canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }), { signal });
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.view.dispose();
  }

  /** The picture is still, so the engine runs only for a few frames after anything that may change it. */
  private wake(): void {
    const asleep = this.framesLeft === 0;
    this.framesLeft = FRAMES_AWAKE;
    if (asleep) this.view.engine.clock.start();
  }

  private show(level: Level): void {
    const former = this.state.world;
    const state = stateOf(level);
    // Plants grow from the path, and would flicker at each step of a drag.
    this.state = this.pathTool.stroke ? { ...state, world: { ...state.world, plantSeed: former.plantSeed } } : state;
    this.trail = trailOf(level.path);
    this.wake();
    if (!this.pathTool.writing && JSON.stringify(former.board) !== JSON.stringify(state.world.board))
      this.camera.release();
  }

  private frame(): void {
    const { canvas, camera, pathTool, pointed } = this;
    if (pathTool.stroke) {
      const past = (at: number, extent: number): number =>
        EDGE_PAN * clamp(Math.max(0, 12 - at) - Math.max(0, at - extent + 12), -40, 40);
      const by = {
        x: past(pathTool.stroke.point.x, canvas.clientWidth),
        y: past(pathTool.stroke.point.y, canvas.clientHeight),
      };
      if (by.x !== 0 || by.y !== 0) camera.pan(by);
      pathTool.stroke.follow();
    }
    const tile = pathTool.stroke?.end ?? (this.pointer && camera.tileAt(this.pointer));
    const { start } = this.state.world.board;
    const cell = tile && { x: tile.x + start.x, y: tile.y + start.y };
    if (cell?.x !== pointed.peek()?.x || cell?.y !== pointed.peek()?.y) pointed.value = cell;
    canvas.style.cursor = pathTool.stroke ? "grabbing" : tile && stepOn(this.trail, tile) >= 0 ? "grab" : "";
    this.view.draw(this.state);
    if (!pathTool.stroke && --this.framesLeft === 0) this.view.engine.clock.stop();
  }

  private draw(surface: Surface): void {
    const { scene, state, camera, pathTool } = this;
    scene.camera = camera.onBoard;
    scene.draw(surface, state, 1);

    const { start } = state.world.board;
    const dots = (tiles: Trail): void => {
      for (const { x, y } of tiles) {
        surface.circle(start.x + x + 0.5, start.y + y + 0.5, 0.17, "#0e1017", { alpha: 0.45 });
        surface.circle(start.x + x + 0.5, start.y + y + 0.5, 0.12, "#ffffff");
      }
    };
    const cursor = ({ x, y }: Tile): void => surface.sprite("cursor", start.x + x + 0.5, start.y + y + 0.5);
    surface.layer(GUIDES_LAYER);
    if (pathTool.stroke) {
      dots(pathTool.stroke.rest.filter(({ x, y }) => groundAt(state.world, start.x + x, start.y + y) !== "road"));
      cursor(pathTool.stroke.end);
      return;
    }

    const lit = this.tilesOf(this.document.place.peek()?.segment ?? -1);
    const [first, last] = [lit[0], lit.at(-1)];
    if (first && last) {
      const [x, y] = [start.x + Math.min(first.x, last.x), start.y + Math.min(first.y, last.y)];
      const [width, height] = [Math.abs(first.x - last.x) + 1, Math.abs(first.y - last.y) + 1];
      surface.rect(x, y, width, height, ACCENT, { alpha: 0.25 });
      surface.rect(x - 0.04, y - 0.04, width + 0.08, height + 0.08, "#0e1017", { lineWidth: 0.15, alpha: 0.6 });
      surface.rect(x, y, width, height, ACCENT, { lineWidth: 0.07 });
    }
    const hovered = this.pointer && camera.tileAt(this.pointer);
    const proposal = hovered && pathTool.proposal(hovered);
    if (proposal) dots(proposal.slice(this.trail.length));
    if (hovered && (proposal || stepOn(this.trail, hovered) >= 0)) cursor(hovered);
  }

  private tilesOf(segment: number): Trail {
    const { path } = this.state.world.level;
    return segment < 0 ? [] : this.trail.slice(stepsBefore(path, segment) + 1, stepsBefore(path, segment + 1) + 1);
  }
}

function stateOf(level: Level): State {
  return createRun(towerDefense, { setup: setupFor(level) }).state;
}
