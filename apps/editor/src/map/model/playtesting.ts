import type { Details } from "@gridcade/game-egg-hunter/bot";
import { computed, effect, signal } from "@preact/signals";
import type { EditorHost, Neighbour } from "../../format.js";
import { Playtester } from "../../verdict/playtester.js";
import type { Jobs } from "./background/jobs.js";
import type { MapDocument } from "./document.js";

/** On a larger map the bot waits to be asked: it would keep a core busy after every stroke. */
export const MOST_CELLS_UNASKED = 100_000;

const keyOf = (files: readonly Neighbour[]): string => JSON.stringify(files.map(({ name, hash }) => [name, hash]));

/** The bot of a map. While it follows, it plays again after each edit, and each change of a map that may be linked. */
export class MapPlaytester extends Playtester<Jobs, Details> {
  private readonly neighbours;

  constructor(
    private readonly document: MapDocument,
    private readonly host: Pick<EditorHost, "name" | "formerNames" | "neighbours">,
  ) {
    const neighbours = signal<readonly Neighbour[]>([]);
    super(document.spawn, (jobs, tell) => {
      const [name, formerNames] = [host.name.peek(), host.formerNames()];
      return jobs.playtest({ name, formerNames, snapshot: document.snapshot(), neighbours: neighbours.peek() }, tell);
    });
    this.neighbours = neighbours;
  }

  /** Returns the function that stops it, and ends its worker. */
  follow(): () => void {
    const { document, host, neighbours } = this;
    const isLinked = computed(() => document.meta.value.passages?.some(({ to }) => to.map !== undefined) ?? false);
    const stops = [
      effect(() => {
        if (!isLinked.value) return;
        host.neighbours().then((files) => {
          // A save reads the whole library again, and that changes nothing for the bot.
          if (keyOf(files) !== keyOf(neighbours.peek())) neighbours.value = files;
        });
      }),
      effect(() => {
        document.revision.value;
        neighbours.value;
        const { width, height } = document.size.peek();
        if (width * height <= MOST_CELLS_UNASKED) this.start();
        return () => this.stop();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }
}
