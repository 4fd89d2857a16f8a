import { standIn } from "@gridcade/game-dungeon/bot";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import type { SeatView } from "@gridcade/game-dungeon/rules";
import { joinMatch } from "@gridcade/netplay";

/** What all the players have seen and done. */
export interface Tally {
  frames: number;
  commands: number;
  /** Milliseconds between each frame and the one before it, as they reach a player. */
  gaps: number[];
  faults: string[];
}

/** The middle bot behind the page's own link: it reads every frame, and asks for a rematch at each end. */
async function seatBot(url: string, code: string | undefined, tally: Tally): Promise<{ code: string; leave(): void }> {
  let last: { readonly tick: number; readonly heardAt: number } | undefined;
  const link = await joinMatch({
    game: networkDungeon,
    url,
    code,
    input(seat) {
      const bot = standIn(seat, code ?? 0);
      last = undefined;
      return {
        sample(view: SeatView, tick: number) {
          const commands = view.outcome === "playing" ? bot.sample(view, tick) : [];
          tally.commands += commands.length;
          return commands;
        },
      };
    },
    onRoom({ phase, seat, seats }) {
      if (phase === "over" && !seats[seat]?.rematch) link.rematch("swap");
    },
    onView({ tick }) {
      const heardAt = performance.now();
      if (last && tick !== last.tick + 1) tally.faults.push(`tick ${tick} came after ${last.tick}`);
      if (last && tick > 1) tally.gaps.push(heardAt - last.heardAt);
      last = { tick, heardAt };
      tally.frames++;
    },
    onStatus(status) {
      if (status !== "online") tally.faults.push(`a link is ${status}`);
    },
    onRefused(reason) {
      // A command may cross the match's last frame on the wire, and a second request the rematch's first.
      if (reason !== "not-playing" && reason !== "not-over") tally.faults.push(`a message was refused as ${reason}`);
    },
  });
  return link;
}

/** Opens a room and takes both its seats. Gives the way to leave it. */
export async function startMatch(url: string, tally: Tally): Promise<() => void> {
  const shepherd = await seatBot(url, undefined, tally);
  const trapper = await seatBot(url, shepherd.code, tally);
  return () => {
    shepherd.leave();
    trapper.leave();
  };
}
