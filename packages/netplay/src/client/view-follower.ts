import { SPECTATOR } from "../game.js";
import type { StateMessage, TicksMessage, ViewMessage } from "../protocol/messages.js";
import { patchView } from "../protocol/patch-view.js";
import type { Follower, Surroundings } from "./follower.js";
import { InputSender } from "./input-sender.js";

/** A match with secrets: the page shows each view that the host sends, and answers it with the player's commands. */
export class ViewFollower implements Follower {
  view: unknown;
  tick = 0;
  readonly inputDelay = 0;
  readonly predicted = 0;
  private readonly sender: InputSender;
  private arrived = 0;
  private isWholeDue = true;

  constructor(private readonly page: Surroundings) {
    this.sender = new InputSender(page.game.ticksPerSecond, page.send);
  }

  get fraction(): number {
    return (this.page.now() - this.arrived) * this.page.rate;
  }

  hear(message: ViewMessage | StateMessage | TicksMessage): boolean {
    const { page } = this;
    if (message.type !== "view") return false;
    const patched = patchView(page.game, this.isWholeDue ? undefined : this.view, message);
    if (!patched) return false;
    [this.view, this.tick, this.arrived, this.isWholeDue] = [patched.view, message.tick, page.now(), false];
    page.show(this.view, message.events ?? []);
    if (page.seat !== SPECTATOR)
      this.sender.give(this.tick + 1, page.sample(this.view, this.tick), page.pings.isStalled(this.arrived));
    return true;
  }

  reconnected(): void {
    this.isWholeDue = true;
  }

  give(command: object): void {
    this.page.send({ type: "command", command });
  }

  // The host's messages are this follower's only clock, and it shows nothing that it could have to take back.
  advance(): void {}
  end(): void {}
}
