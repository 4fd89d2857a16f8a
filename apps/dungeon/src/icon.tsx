import { Sprite } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { assets } from "./app.js";

export function Icon(props: { name: string; class?: string }): JSX.Element {
  return <Sprite atlas={assets.atlasOf(props.name)} {...props} />;
}
