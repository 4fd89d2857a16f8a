import type { JSX } from "preact";
import { assets } from "../game-assets.js";

/** A sprite of the game's atlas, in the page. It fits the box that CSS gives it. */
export function Icon(props: { name: string; class?: string }): JSX.Element {
  const { image, frames } = assets.atlas;
  const frame = frames[props.name];
  if (!frame) throw new Error(`no sprite is called "${props.name}"`);
  const { x, y, width, height } = frame;
  return (
    <svg class={`sprite ${props.class ?? ""}`} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {/* The inner element clips to the frame, where the outer one would show its neighbours. */}
      <svg width={width} height={height} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        <image href={image.src} width={image.width} height={image.height} />
      </svg>
    </svg>
  );
}
