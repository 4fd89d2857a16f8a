import type { Surface } from "@gridcade/render-loop";

/** Things that stand on the ground take the layers between `standing` and `air`, by how far down the screen they are. */
export const LAYERS = { ground: 0, marks: 1, standing: 2, air: 3, effects: 4, gauges: 5, text: 6 } as const;

/** Rules put a tile's centre on whole coordinates; the drawing puts its corner there. */
export const CENTRE = 0.5;

export function standAt(surface: Surface, y: number): void {
  const { top, bottom } = surface.visible;
  surface.layer(LAYERS.standing + (y - top + 4) / (bottom - top + 8));
}

export function inSight({ visible }: Surface, x: number, y: number): boolean {
  return x > visible.left - 2 && x < visible.right + 2 && y > visible.top - 2 && y < visible.bottom + 2;
}

export function framesOf(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, frame) => `${name}-${frame}`);
}
