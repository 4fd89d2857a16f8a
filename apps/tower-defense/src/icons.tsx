import { Sprite } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { assets, formatNumber } from "./app.js";
import { words } from "./words/index.js";

export function Icon(props: { name: string; class?: string }): JSX.Element {
  return <Sprite atlas={assets.atlasOf(props.name)} {...props} />;
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={words().stars(count)}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} name={star <= count ? "icon-star" : "icon-star-empty"} />
      ))}
    </span>
  );
}

export function Price({ gold, gain = false }: { gold: number; gain?: boolean }): JSX.Element {
  return (
    <span class="price">
      <Icon name="icon-coin" />
      {gain && "+"}
      {formatNumber(gold)}
      <span class="spoken"> {words().gold}</span>
    </span>
  );
}

export function Fact({ icon, label, value }: { icon: string; label: string; value: number }): JSX.Element {
  return (
    <span title={label}>
      <Icon name={icon} />
      <span class="spoken">{label}</span> {formatNumber(value)}
    </span>
  );
}
