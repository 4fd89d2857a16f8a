import { Icon } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { words } from "./words/index.js";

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
