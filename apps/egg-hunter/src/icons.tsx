import { Sprite } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { assets } from "./app.js";
import { words } from "./words/index.js";

export function Icon(props: { name: string; class?: string }): JSX.Element {
  return <Sprite atlas={assets.atlasOf(props.name)} {...props} />;
}

export function Medals({ quotas, hatched }: { quotas: readonly number[]; hatched: number }): JSX.Element {
  return (
    <span
      class="medals"
      role="img"
      aria-label={words().medals(quotas.filter((quota) => hatched >= quota).length, quotas.length)}
    >
      {quotas.map((quota) => (
        <Icon key={quota} name={hatched >= quota ? "icon-medal" : "icon-medal-empty"} />
      ))}
    </span>
  );
}
