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
import type { Sprite } from "./load-art.js";
import { Mark } from "./mark.js";
import { reduced } from "./sheet.js";
import { SpriteStore } from "./sprite-store.js";
import { layOut } from "./text-layout.js";
import { readTint } from "./tint.js";

const NO_OPTIONS = {};
const LINE_SPACING = 1.25;
// An edge that two cells share often falls on half a pixel, where two sums that differ in their last bit would part.
const TIE_BREAK = 1e-5;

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

  private readonly pool: Mark[] = [];
  private readonly marks: Mark[] = [];
  private currentLayer = 0;
  private sorted = true;
  private pixelsWide = 0;
  private pixelsHigh = 0;
  /** From surface units to device pixels. */
  private fit = 1;
  /** From world units to device pixels. */
  private scale = 1;
  private originX = 0;
  private originY = 0;
  private turn = 0;

  constructor(
    private readonly options: Omit<ViewOptions<State>, "canvas">,
    private readonly outlook?: Outlook,
  ) {}

  /** Runs the view's `draw`, and gives what to paint, lowest first. */
  render(canvas: HTMLCanvasElement, state: State, fraction: number, time: number): readonly Mark[] {
    const { size, background = "#000" } = this.options;
    this.measure(canvas);
    this.time = time;
    this.marks.length = 0;
    this.currentLayer = 0;
    this.sorted = true;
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
    return this.sorted ? this.marks : this.marks.sort((a, b) => a.layer - b.layer);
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
    this.turn = 0;
    this.scale = this.fit * zoom;
    this.originX = this.pixelsWide / 2 - x * this.scale;
    this.originY = this.pixelsHigh / 2 - y * this.scale;
    this.visible.left = x - this.width / 2 / zoom;
    this.visible.right = x + this.width / 2 / zoom;
    this.visible.top = y - this.height / 2 / zoom;
    this.visible.bottom = y + this.height / 2 / zoom;
  }

  layer(layer: number): void {
    if (layer < this.currentLayer) this.sorted = false;
    this.currentLayer = layer;
  }

  sprite(name: string, x: number, y: number, options: SpriteOptions = NO_OPTIONS): void {
    const sprite = this.sprites.still(name) ?? this.sprites.animated(name, options.time ?? this.time);
    if (!sprite) return;
    const scale = (this.scale * (options.scale ?? 1)) / sprite.pixelsPerUnit;
    const scaleX = scale * (options.scaleX ?? 1);
    const scaleY = scale * (options.scaleY ?? 1);
    const across = Math.abs(scaleX);
    const down = Math.abs(scaleY);
    const left = this.originX + x * this.scale;
    const top = this.originY + y * this.scale;
    const reach =
      (sprite.width + Math.abs(sprite.anchorX)) * across + (sprite.height + Math.abs(sprite.anchorY)) * down;
    if (!(across * down > 0) || this.outside(left - reach, top - reach, left + reach, top + reach)) return;
    const mark = this.next("image", 0, 0, options.alpha);
    mark.x = left;
    mark.y = top;
    mark.width = sprite.width * across;
    mark.height = sprite.height * down;
    this.fillFrom(sprite, mark, options.tint);
    mark.offsetX = -sprite.anchorX * across;
    mark.offsetY = -sprite.anchorY * down;
    mark.rotation = options.rotation ?? 0;
    mark.flip = options.flip ? scaleX > 0 : scaleX < 0;
    mark.flipY = options.flipY ? scaleY > 0 : scaleY < 0;
  }

  tile(name: string, column: number, row: number, size = 1, options: TileOptions = NO_OPTIONS): void {
    const sprite = this.sprites.still(name) ?? this.sprites.animated(name, options.time ?? this.time);
    const { height = size, flip = false, flipY = false, flipDiagonal } = options;
    const left = this.pixelX(column * size);
    const top = this.pixelY(row * height);
    const right = this.pixelX((column + 1) * size);
    const bottom = this.pixelY((row + 1) * height);
    if (!sprite || this.outside(left, top, right, bottom)) return;
    // The cell along the sprite's own axes, from the corner that the sprite's top left goes to.
    const across = flipDiagonal ? bottom - top : right - left;
    const down = flipDiagonal ? right - left : bottom - top;
    const { fullWidth, fullHeight } = sprite;
    const mark = this.next("image", flip ? right : left, flipY ? bottom : top, options.alpha);
    mark.width = (sprite.width * across) / fullWidth;
    mark.height = (sprite.height * down) / fullHeight;
    this.fillFrom(sprite, mark, options.tint);
    mark.offsetX = (sprite.left * across) / fullWidth;
    mark.offsetY = (sprite.top * down) / fullHeight;
    // To swap the axes is to mirror top and bottom, then make a quarter turn.
    mark.rotation = flipDiagonal ? Math.PI / 2 : 0;
    mark.flip = flipDiagonal ? flipY : flip;
    mark.flipY = flipDiagonal ? !flip : flipY;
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
    if (!(radius > 0)) return;
    const mark = this.shape("circle", x, y, color, options.alpha);
    mark.width = radius * this.scale;
    mark.lineWidth = Math.min(radius, options.lineWidth ?? 0) * this.scale;
  }

  line(x: number, y: number, toX: number, toY: number, color: string, options: ShapeOptions = NO_OPTIONS): void {
    const mark = this.shape("line", x, y, color, options.alpha);
    mark.width = (toX - x) * this.scale;
    mark.height = (toY - y) * this.scale;
    mark.lineWidth = options.lineWidth ? options.lineWidth * this.scale : this.fit;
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
    const mark = this.shape("text", x, y, options.color ?? "#fff", options.alpha);
    mark.text = text;
    mark.height = this.fontPixels(options);
    mark.font = this.font(options);
    mark.outline = options.outline ?? "";
    mark.align = options.align ?? "left";
  }

  private fontPixels({ size }: TextOptions): number {
    return Math.max(1, Math.round(size ? size * this.scale : 16 * this.fit));
  }

  private font(options: TextOptions): string {
    return `600 ${this.fontPixels(options)}px ${options.font ?? "system-ui, sans-serif"}`;
  }

  private lineHeight({ size, lineHeight }: TextOptions): number {
    return lineHeight ?? LINE_SPACING * (size || (16 * this.fit) / this.scale);
  }

  /** Anything within the screen's half diagonal may then be in sight. */
  private turnBy({ x, y, zoom, rotation }: ReturnType<Outlook["camera"]>): void {
    const reach = Math.hypot(this.width, this.height) / 2 / zoom;
    this.turn = rotation;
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
    const ratio = canvas.clientWidth > 0 ? canvas.width / canvas.clientWidth : 1;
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

  private outside(left: number, top: number, right: number, bottom: number): boolean {
    if (this.turn !== 0) return !(left < right && top < bottom);
    return !(
      right > 0 &&
      bottom > 0 &&
      left < this.pixelsWide &&
      top < this.pixelsHigh &&
      left < right &&
      top < bottom
    );
  }

  private next(kind: Mark["kind"], x: number, y: number, alpha = 1): Mark {
    if (this.pool.length === this.marks.length) this.pool.push(new Mark());
    const mark = this.pool[this.marks.length] as Mark;
    this.marks.push(mark);
    mark.kind = kind;
    mark.layer = this.currentLayer;
    mark.turn = this.turn;
    mark.alpha = Math.min(1, Math.max(0, alpha));
    mark.x = x;
    mark.y = y;
    return mark;
  }

  private shape(kind: Mark["kind"], x: number, y: number, color: string, alpha: number | undefined): Mark {
    const mark = this.next(kind, this.originX + x * this.scale, this.originY + y * this.scale, alpha);
    mark.color = color;
    return mark;
  }

  private fill(left: number, top: number, right: number, bottom: number, color: string, alpha?: number): void {
    if (this.outside(left, top, right, bottom)) return;
    const mark = this.next("rect", Math.max(0, left), Math.max(0, top), alpha);
    mark.width = Math.min(right, this.pixelsWide) - mark.x;
    mark.height = Math.min(bottom, this.pixelsHigh) - mark.y;
    mark.color = color;
  }

  /** The mark brings its size: a fraction that is passed as an argument would be allocated. */
  private fillFrom(sprite: Sprite, mark: Mark, tint: string | undefined): void {
    const { sheet, width, height } = sprite;
    let level = 0;
    while (level < sheet.deepest && Math.min(width / mark.width, height / mark.height) >= 1.7 * (1 << level)) level++;
    const shrink = 1 / (1 << level);
    mark.bitmap = reduced(sheet, level);
    mark.sourceX = sprite.x * shrink;
    mark.sourceY = sprite.y * shrink;
    mark.sourceWidth = width * shrink;
    mark.sourceHeight = height * shrink;
    mark.tint = tint ? readTint(tint) : undefined;
    if (mark.tint) mark.alpha *= mark.tint.alpha;
  }
}
