import { Icon } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { words } from "./words/index.js";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={words().stars(count)}>
      {[1, 2, 3].map((star) => (
        <Icon key={star} name={star <= count ? "icon-star" : "icon-star-empty"} />
      ))}
    </span>
  );
}
