import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Match, RoomInfo } from "./netplay.js";

/** The room that a page is in. */
export interface InRoom {
  readonly room: RoomInfo;
  readonly match: Omit<Match<never, unknown, unknown>, "replay">;
  readonly isOnline: boolean;
  /** With rollback; otherwise the host alone runs the rules. */
  readonly predicts: boolean;
  readonly development: boolean;
  seatName(seat: number): string;
  /** Gives up the seat, and goes to the first screen. */
  leave(): void;
}

export const RoomContext: Context<InRoom | undefined> = /* @__PURE__ */ createContext<InRoom | undefined>(undefined);

export function useRoom(): InRoom {
  const inRoom = useContext(RoomContext);
  if (!inRoom) throw new TypeError("this component needs a room: show it within the Screen that defineRooms gives");
  return inRoom;
}
