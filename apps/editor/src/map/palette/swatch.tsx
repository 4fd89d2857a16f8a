import type { CSSProperties, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture, Stamp, Tile } from "../model/index.js";
import { words } from "../words/index.js";

const MOST_STAMP_CELLS = 256;

export function imageOf({ pixels, width, height }: Picture): ImageData {
  return new ImageData(new Uint8ClampedArray(pixels), width, height);
}

/** `briefly` leaves out the number that tells a piece or a variant from the others. */
export function nameOf({ name, type }: Tile, briefly = false): string | undefined {
  const { kit, types, terrains, parts } = words();
  if (!name) return type === "decor" ? undefined : types[type];
  const known: Readonly<Record<string, string | undefined>> = { ...types, ...terrains, ...kit };
  const [stem = "", ...rest] = name.split("-");
  const suffix = rest.join("-");
  return known[name] ?? `${known[stem] ?? stem} ${parts[suffix] ?? (briefly ? "" : suffix)}`.trim();
}

/** A tile's picture, at the size that CSS gives it. */
export function Swatch({ picture }: { readonly picture: Picture }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { pixels, width, height } = picture;
  useLayoutEffect(() => {
    canvas.current?.getContext("2d", { willReadFrequently: true })?.putImageData(imageOf(picture), 0, 0);
  }, [pixels]);
  return <canvas ref={canvas} class={width < 32 ? "swatch coarse" : "swatch"} width={width} height={height} />;
}

export function StampSwatch({ stamp }: { readonly stamp: Stamp }): JSX.Element {
  const { width, height, planes, tiles } = stamp;
  const side = Math.max(width, height);
  const place = (at: number): CSSProperties => ({
    left: `${(100 * ((at % width) + (side - width) / 2)) / side}%`,
    top: `${(100 * (Math.floor(at / width) + (side - height) / 2)) / side}%`,
    width: `${100 / side}%`,
  });
  const shown = width * height * planes.length > MOST_STAMP_CELLS ? [] : planes;
  return (
    <span class="swatch stamp">
      {shown.map(({ cells }) =>
        [...cells].map(
          (tile, at) =>
            tiles[tile] && (
              <span key={at} style={place(at)}>
                <Swatch picture={tiles[tile]} />
              </span>
            ),
        ),
      )}
    </span>
  );
}
