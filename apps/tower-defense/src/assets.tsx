import { type GameAssets, loadGameAssets, Sprite } from "@gridcade/app-shell";
import type { JSX } from "preact";

/** Set before the first screen is shown. */
export let assets: GameAssets;

export async function loadAssets(): Promise<void> {
  assets = await loadGameAssets();
}

export function Icon(props: { name: string; class?: string }): JSX.Element {
  return <Sprite atlas={assets.atlas} {...props} />;
}
