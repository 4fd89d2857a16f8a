import { createBot } from "@gridcade/game-dungeon/bot";
import type { RoomInfo } from "@gridcade/game-dungeon/protocol";
import type { Command, SeatView } from "@gridcade/game-dungeon/rules";
import type { Bot } from "@gridcade/render-loop";
import { connect, type Link, type Target } from "../../../../apps/dungeon/src/net/link.js";

/** What all the players have seen and done. */
export interface Tally {
  frames: number;
  commands: number;
  /** Milliseconds between each frame and the one before it, as they reach a player. */
  gaps: number[];
  faults: string[];
}

/** The middle bot behind the page's own link: it reads every frame, and asks for a rematch at each end. */
async function seatBot(url: string, target: Target, tally: Tally): Promise<Link> {
  let link: Link | undefined;
  let room: RoomInfo;
  let game: { readonly match: number; readonly bot: Bot<Command, SeatView>; tick: number; heardAt: number } | undefined;
  link = await connect(url, target, {
    onRoom(info) {
      if (info.phase === "over" && room?.phase !== "over") link?.rematch("swap");
      room = info;
    },
    onFrame(view) {
      const heardAt = performance.now();
      if (game?.match === room.match) {
        if (view.tick !== game.tick + 1) tally.faults.push(`tick ${view.tick} came after ${game.tick}`);
        if (view.tick > 1) tally.gaps.push(heardAt - game.heardAt);
        game.tick = view.tick;
        game.heardAt = heardAt;
      } else game = { match: room.match, bot: createBot(view.seat, "middle", room.code), tick: view.tick, heardAt };
      tally.frames++;
      if (view.outcome !== "playing") return;
      for (const command of game.bot.sample(view, view.tick)) {
        link?.send(command);
        tally.commands++;
      }
    },
    onStatus(status) {
      if (status !== "online") tally.faults.push(`a link is ${status}`);
    },
    onRefused(reason) {
      // A command may cross the match's last frame on the wire.
      if (reason !== "not-playing") tally.faults.push(`a message was refused as ${reason}`);
    },
  });
  return link;
}

/** Opens a room and takes both its seats. Gives the way to leave it. */
export async function startMatch(url: string, tally: Tally): Promise<() => void> {
  const shepherd = await seatBot(url, { create: true }, tally);
  const trapper = await seatBot(url, { code: shepherd.code }, tally);
  return () => {
    shepherd.leave();
    trapper.leave();
  };
}
