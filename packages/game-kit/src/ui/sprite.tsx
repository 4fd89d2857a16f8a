import type { Atlas } from "@gridcade/render-loop";
import type { JSX } from "preact";

export interface SpriteProps {
  readonly atlas: Atlas & { readonly image: HTMLImageElement };
  readonly name: string;
  readonly class?: string;
}

/** A sprite of an atlas, in the page. It fits the box that CSS gives it. */
export function Sprite({ atlas: { image, frames }, name, class: className = "" }: SpriteProps): JSX.Element {
  const frame = frames[name];
  if (!frame) throw new Error(`no sprite is called "${name}"`);
  const { x, y, width, height } = frame;
  return (
    <svg class={`sprite ${className}`} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {/* The inner element clips to the frame, where the outer one would show its neighbours. */}
      <svg width={width} height={height} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        <image href={image.src} width={image.width} height={image.height} />
      </svg>
    </svg>
  );
}
