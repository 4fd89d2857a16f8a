import type { ComponentChildren, JSX } from "preact";
import { WaysOut, type WaysOutProps } from "../session/game-menu.js";

/** A card in the middle of the page, with the way out at its foot. */
export function RoomPanel({ children, ...ways }: WaysOutProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="room-panel">
      {children}
      <WaysOut {...ways} />
    </div>
  );
}
