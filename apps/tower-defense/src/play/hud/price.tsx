import { formatNumber, Icon } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { words } from "../../words/index.js";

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
