export interface Box {
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

export interface Packing<T extends Box> {
  readonly width: number;
  readonly height: number;
  readonly placed: readonly { readonly box: T; readonly x: number; readonly y: number }[];
}

/**
 * Lays boxes on shelves, tallest first, in a sheet that is about square and at most `maxSide` each way.
 * Every position is a sum of box sizes, so it keeps any alignment that the sizes share.
 */
export function packShelves<T extends Box>(boxes: readonly T[], maxSide: number): Packing<T> {
  // Names break ties, so that the order of the sources does not move a frame.
  const sorted = boxes.toSorted((a, b) => b.height - a.height || b.width - a.width || (a.name < b.name ? -1 : 1));
  const area = boxes.reduce((sum, box) => sum + box.width * box.height, 0);
  const widest = boxes.reduce((most, box) => Math.max(most, box.width), 0);
  const square = fillShelves(sorted, Math.min(maxSide, Math.max(widest, Math.ceil(Math.sqrt(area) * 1.05))));
  const packing = square.height <= maxSide ? square : fillShelves(sorted, maxSide);

  const outside = packing.placed.find(({ box, x, y }) => x + box.width > maxSide || y + box.height > maxSide);
  if (outside) {
    throw new Error(`No room for sprite "${outside.box.name}": an atlas is at most ${maxSide} x ${maxSide} px.`);
  }
  return packing;
}

function fillShelves<T extends Box>(tallestFirst: readonly T[], maxWidth: number): Packing<T> {
  const shelves: { readonly y: number; used: number }[] = [];
  let [width, height] = [0, 0];
  const placed = tallestFirst.map((box) => {
    let shelf = shelves.find(({ used }) => used + box.width <= maxWidth);
    if (!shelf) {
      shelf = { y: height, used: 0 };
      shelves.push(shelf);
      height += box.height;
    }
    const x = shelf.used;
    shelf.used += box.width;
    width = Math.max(width, shelf.used);
    return { box, x, y: shelf.y };
  });
  return { width, height, placed };
}
