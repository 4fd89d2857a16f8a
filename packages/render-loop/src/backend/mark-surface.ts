import type {
  Camera,
  ShapeOptions,
  SpriteOptions,
  Surface,
  TextOptions,
  TextSize,
  TileOptions,
} from "../drawing/surface.js";
import type { ViewOptions } from "../drawing/view.js";
import { readTint, WHITE } from "./css-color.js";
import { FrameMemo } from "./frame-memo.js";
import { Layers } from "./layers.js";
import * as mark from "./marks.js";
import type { Paint } from "./paint.js";
import type { Sprite } from "./sprite.js";
import { SpriteStore } from "./sprite-store.js";
import { layOut } from "./text-layout.js";

const NO_OPTIONS = {};
const LINE_SPACING = 1.25;
// An edge that two cells share often falls on half a pixel, where two sums that differ in their last bit would part.
const TIE_BREAK = 1e-5;
const UNTINTED = /* @__PURE__ */ mark.colorOf(WHITE);

const isStretched = ({ flip, flipY, scale, scaleX, scaleY }: SpriteOptions): boolean =>
  flip || flipY || (scale ?? scaleX ?? scaleY) !== undefined;
const stretchX = ({ flip, scale, scaleX }: SpriteOptions): number => (flip ? -1 : 1) * (scale ?? 1) * (scaleX ?? 1);
const stretchY = ({ flipY, scale, scaleY }: SpriteOptions): number => (flipY ? -1 : 1) * (scale ?? 1) * (scaleY ?? 1);
const largestOf = (scaleX: number, scaleY: number): number => Math.max(Math.abs(scaleX), Math.abs(scaleY));

/** An engine's scene, through whose eyes a drawing starts. */
export interface Outlook {
  /** In the surface's units. */
  resolution(): { readonly width: number; readonly height: number };
  camera(): Camera & { readonly rotation: number };
}

/** The surface that both backends share: it turns a frame's calls into a sorted list of marks. */
export class MarkSurface<State> implements Surface {
  readonly sprites = new SpriteStore();
  readonly visible = { left: 0, top: 0, right: 0, bottom: 0 };
  width = 0;
  height = 0;
  time = 0;

  private readonly marks = new mark.Marks();
  private readonly layers = new Layers(this.marks);
  private readonly tints = new FrameMemo(readTint);
  private pixelsWide = 0;
  private pixelsHigh = 0;
  /** From surface units to device pixels. */
  private fit = 1;
  /** From world units to device pixels. */
  private scale = 1;
  private originX = 0;
  private originY = 0;
  /** `BY_CAMERA` while the scene's turned camera holds, and else 0. */
  private turned = 0;
  /** How far past each edge of the screen a turned camera may see. */
  private margin = 0;

  constructor(
    private readonly options: Omit<ViewOptions<State>, "canvas">,
    private readonly outlook?: Outlook,
  ) {}

  /** Runs the view's `draw`, and gives what to paint, lowest first. */
  render(canvas: HTMLCanvasElement, state: State, fraction: number, time: number): mark.Marks {
    const { size, background = "#000" } = this.options;
    this.measure(canvas);
    this.time = time;
    this.marks.clear();
    this.layers.clear();
    this.sprites.stills.startFrame();
    this.tints.startFrame();
    const eye = this.outlook?.camera();
    this.camera(eye);
    if (eye?.rotation) this.turnBy(eye);
    this.options.draw(this, state, fraction);
    if (size) {
      // Bars over whatever strays out of the field.
      const reach = (this.pixelsWide + this.pixelsHigh) / this.fit;
      this.camera();
      this.layer(Number.MAX_VALUE);
      this.rect(-reach, -reach, 3 * reach, reach, background);
      this.rect(-reach, size.height, 3 * reach, reach, background);
      this.rect(-reach, 0, reach, size.height, background);
      this.rect(size.width, 0, reach, size.height, background);
    }
    this.layers.sort();
    return this.marks;
  }

  locate(
    canvas: HTMLCanvasElement,
    event: { clientX: number; clientY: number },
    camera?: Camera,
  ): { x: number; y: number } {
    this.measure(canvas);
    const box = canvas.getBoundingClientRect();
    const across = (event.clientX - box.left) / box.width - 0.5;
    const down = (event.clientY - box.top) / box.height - 0.5;
    const eye = camera ? undefined : this.outlook?.camera();
    const { x, y, zoom } = camera ?? eye ?? this.noCamera();
    const [right, below] = [(across * this.pixelsWide) / this.fit / zoom, (down * this.pixelsHigh) / this.fit / zoom];
    const [cos, sin] = [Math.cos(eye?.rotation ?? 0), Math.sin(eye?.rotation ?? 0)];
    return { x: x + right * cos + below * sin, y: y + below * cos - right * sin };
  }

  camera({ x, y, zoom }: Camera = this.noCamera()): void {
    if (!(zoom > 0)) throw new RangeError(`a camera's zoom must be above 0; got ${zoom}`);
    this.turned = this.margin = 0;
    this.scale = this.fit * zoom;
    this.originX = this.pixelsWide / 2 - x * this.scale;
    this.originY = this.pixelsHigh / 2 - y * this.scale;
    this.visible.left = x - this.width / 2 / zoom;
    this.visible.right = x + this.width / 2 / zoom;
    this.visible.top = y - this.height / 2 / zoom;
    this.visible.bottom = y + this.height / 2 / zoom;
  }

  layer(layer: number): void {
    this.layers.enter(layer || 0);
  }

  // V8 inlines this into a drawing's loop only while it is short, and that saves a quarter of a crowd's frame.
  sprite(name: string, x: number, y: number, options?: SpriteOptions): void {
    const sprite = this.sprites.stills.get(name) ?? this.animated(name, options);
    if (!sprite) return;
    const { scale, marks } = this;
    const stretched = options && isStretched(options);
    const scaleX = stretched ? scale * stretchX(options) : scale;
    const scaleY = stretched ? scale * stretchY(options) : scale;
    const largest = stretched ? largestOf(scaleX, scaleY) : scale;
    const left = this.originX + x * scale;
    const top = this.originY + y * scale;
    if (!this.inSight(left, top, sprite.reach * largest)) return;
    const at = marks.add(
      marks.indexOf(sprite.forScale(largest)),
      this.turned,
      options ? this.colorOf(options) : UNTINTED,
    );
    const { floats } = marks;
    floats[at + mark.X] = left;
    floats[at + mark.Y] = top;
    floats[at + mark.WIDTH] = sprite.width * scaleX;
    floats[at + mark.HEIGHT] = sprite.height * scaleY;
    floats[at + mark.TURNS] = options?.rotation ? mark.turnsOf(options.rotation) : 0;
  }

  tile(name: string, column: number, row: number, size = 1, options: TileOptions = NO_OPTIONS): void {
    const sprite = this.sprites.stills.get(name) ?? this.animated(name, options);
    const { height = size, flip = false, flipY = false, flipDiagonal } = options;
    const left = this.pixelX(column * size);
    const top = this.pixelY(row * height);
    const right = this.pixelX((column + 1) * size);
    const bottom = this.pixelY((row + 1) * height);
    if (!sprite || this.outside(left, top, right, bottom)) return;
    const wide = flip ? left - right : right - left;
    const high = flipY ? top - bottom : bottom - top;
    // The cell along the sprite's own axes, from the corner that the sprite's top left goes to. To swap the axes is to
    // mirror top and bottom, then make a quarter turn.
    const across = flipDiagonal ? high : wide;
    const down = flipDiagonal ? -wide : high;
    const { region, cel } = sprite;
    const scaleX = across / cel.fullWidth;
    const scaleY = down / cel.fullHeight;
    const { marks } = this;
    const paint = marks.indexOf(sprite.forScale(largestOf(scaleX, scaleY) * sprite.pixelsPerUnit));
    const at = marks.add(paint, this.turned | mark.FROM_CORNER, this.colorOf(options));
    const { floats } = marks;
    floats[at + mark.X] = (flip ? right : left) + (flipDiagonal ? -region.top * scaleY : region.left * scaleX);
    floats[at + mark.Y] = (flipY ? bottom : top) + (flipDiagonal ? region.left * scaleX : region.top * scaleY);
    floats[at + mark.WIDTH] = region.width * scaleX;
    floats[at + mark.HEIGHT] = region.height * scaleY;
    floats[at + mark.TURNS] = flipDiagonal ? 0.25 : 0;
  }

  rect(x: number, y: number, width: number, height: number, color: string, options: ShapeOptions = NO_OPTIONS): void {
    const left = this.pixelX(Math.min(x, x + width));
    const top = this.pixelY(Math.min(y, y + height));
    const right = this.pixelX(Math.max(x, x + width));
    const bottom = this.pixelY(Math.max(y, y + height));
    const { lineWidth, alpha } = options;
    if (!lineWidth) {
      this.fill(left, top, right, bottom, color, alpha);
      return;
    }
    const edge = Math.max(1, Math.round(lineWidth * this.scale));
    this.fill(left, top, right, top + edge, color, alpha);
    this.fill(left, bottom - edge, right, bottom, color, alpha);
    this.fill(left, top + edge, left + edge, bottom - edge, color, alpha);
    this.fill(right - edge, top + edge, right, bottom - edge, color, alpha);
  }

  circle(x: number, y: number, radius: number, color: string, options: ShapeOptions = NO_OPTIONS): void {
    const [middleX, middleY] = [this.originX + x * this.scale, this.originY + y * this.scale];
    const reach = radius * this.scale;
    if (!(reach > 0 && this.inSight(middleX, middleY, reach))) return;
    const lineWidth = Math.max(0, Math.min(radius, options.lineWidth || 0)) * this.scale;
    this.shape({ kind: "circle", color, radius: reach, lineWidth }, options.alpha, middleX, middleY);
  }

  line(x: number, y: number, toX: number, toY: number, color: string, options: ShapeOptions = NO_OPTIONS): void {
    const length = Math.hypot(toX - x, toY - y) * this.scale;
    const thickness = options.lineWidth ? options.lineWidth * this.scale : this.fit;
    if (!(length > 0 && thickness > 0)) return;
    // A thin rectangle, turned about its corner.
    const angle = Math.atan2(toY - y, toX - x);
    const left = this.originX + x * this.scale + (Math.sin(angle) * thickness) / 2;
    const top = this.originY + y * this.scale - (Math.cos(angle) * thickness) / 2;
    this.shape({ kind: "fill", color }, options.alpha, left, top, length, thickness, mark.turnsOf(angle));
  }

  text(text: string, x: number, y: number, options: TextOptions = NO_OPTIONS): void {
    if (options.maxWidth === undefined && !/[\r\n]/.test(text)) {
      this.textLine(text, x, y, options);
      return;
    }
    for (const [index, line] of this.measureText(text, options).lines.entries())
      this.textLine(line, x, y + index * this.lineHeight(options), options);
  }

  measureText(text: string, options: TextOptions = NO_OPTIONS): TextSize {
    const { maxWidth = Infinity } = options;
    const { lines, width } = layOut(String(text), this.font(options), maxWidth * this.scale);
    return { width: width / this.scale, height: lines.length * this.lineHeight(options), lines: [...lines] };
  }

  private textLine(text: string, x: number, y: number, options: TextOptions): void {
    const line: Paint = {
      kind: "text",
      text,
      font: this.font(options),
      size: this.fontPixels(options),
      color: options.color ?? "#fff",
      outline: options.outline ?? "",
      align: options.align ?? "left",
    };
    this.shape(line, options.alpha, this.originX + x * this.scale, this.originY + y * this.scale);
  }

  private fontPixels({ size }: TextOptions): number {
    return Math.max(1, Math.round(size ? size * this.scale : 16 * this.fit));
  }

  private font(options: TextOptions): string {
    return `600 ${this.fontPixels(options)}px ${options.font ?? this.options.font ?? "system-ui, sans-serif"}`;
  }

  private lineHeight({ size, lineHeight }: TextOptions): number {
    return lineHeight ?? LINE_SPACING * (size || (16 * this.fit) / this.scale);
  }

  /** Anything within the screen's half diagonal may then be in sight. */
  private turnBy({ x, y, zoom, rotation }: ReturnType<Outlook["camera"]>): void {
    const reach = Math.hypot(this.width, this.height) / 2 / zoom;
    this.marks.cameraRotation = rotation;
    this.turned = mark.BY_CAMERA;
    this.margin = Math.ceil(Math.max(this.pixelsWide, this.pixelsHigh) / 2);
    Object.assign(this.visible, { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach });
  }

  private noCamera(): Camera {
    return { x: this.width / 2, y: this.height / 2, zoom: 1 };
  }

  private measure(canvas: HTMLCanvasElement): void {
    const size = this.options.size ?? this.outlook?.resolution();
    this.pixelsWide = canvas.width;
    this.pixelsHigh = canvas.height;
    // A canvas that is not in the page has no CSS size, and is drawn pixel for pixel.
    const ratio = canvas.width / (canvas.clientWidth || canvas.width);
    this.fit = (size ? Math.min(canvas.width / size.width, canvas.height / size.height) : ratio) || 1;
    this.width = size?.width ?? canvas.width / this.fit;
    this.height = size?.height ?? canvas.height / this.fit;
  }

  private pixelX(x: number): number {
    return Math.round(this.originX + x * this.scale + TIE_BREAK);
  }

  private pixelY(y: number): number {
    return Math.round(this.originY + y * this.scale + TIE_BREAK);
  }

  /** Whether anything within `reach` of this pixel may show. */
  private inSight(x: number, y: number, reach: number): boolean {
    const far = reach + this.margin;
    return x > -far && y > -far && x < this.pixelsWide + far && y < this.pixelsHigh + far;
  }

  private outside(left: number, top: number, right: number, bottom: number): boolean {
    const { margin } = this;
    return !(
      right > -margin &&
      bottom > -margin &&
      left < this.pixelsWide + margin &&
      top < this.pixelsHigh + margin &&
      left < right &&
      top < bottom
    );
  }

  private animated(name: string, options: TileOptions | undefined): Sprite | undefined {
    return this.sprites.animated(name, options?.time ?? this.time);
  }

  private colorOf({ tint, alpha }: TileOptions): number {
    return mark.colorOf(tint ? this.tints.get(tint) : WHITE, alpha);
  }

  private shape(paint: Paint, alpha: number | undefined, x: number, y: number, width = 0, height = 0, turns = 0): void {
    // What a GPU makes of a corner that is no number is up to the GPU.
    if (!Number.isFinite(x + y + width + height)) return;
    const { marks } = this;
    const at = marks.add(marks.addPaint(paint), this.turned, mark.colorOf(WHITE, alpha));
    const { floats } = marks;
    floats[at + mark.X] = x;
    floats[at + mark.Y] = y;
    floats[at + mark.WIDTH] = width;
    floats[at + mark.HEIGHT] = height;
    floats[at + mark.TURNS] = turns;
  }

  private fill(left: number, top: number, right: number, bottom: number, color: string, alpha?: number): void {
    if (this.outside(left, top, right, bottom)) return;
    const { margin } = this;
    const x = Math.max(-margin, left);
    const y = Math.max(-margin, top);
    const width = Math.min(right, this.pixelsWide + margin) - x;
    const height = Math.min(bottom, this.pixelsHigh + margin) - y;
    this.shape({ kind: "fill", color }, alpha, x, y, width, height);
  }
}
