interface Note {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** A `Surface` that notes the sprites and tiles drawn on it, for testing a view with no browser. */
export function notebook({ width, height }: { width: number; height: number }): { surface: object; drawn: Note[] } {
  const drawn: Note[] = [];
  const visible = { left: 0, top: 0, right: width, bottom: height };
  const ignore = (): void => {};
  const surface = {
    width,
    height,
    visible,
    time: 0,
    layer: ignore,
    rect: ignore,
    circle: ignore,
    line: ignore,
    text: ignore,
    measureText: (text: string) => ({ width: 0, height: 0, lines: [text] }),
    camera({ x, y, zoom } = { x: width / 2, y: height / 2, zoom: 1 }): void {
      const [across, down] = [width / 2 / zoom, height / 2 / zoom];
      Object.assign(visible, { left: x - across, right: x + across, top: y - down, bottom: y + down });
    },
    sprite: (name: string, x: number, y: number) => drawn.push({ name, x, y }),
    tile: (name: string, column: number, row: number, size = 1) =>
      drawn.push({ name, x: column * size, y: row * size }),
  };
  return { surface, drawn };
}
