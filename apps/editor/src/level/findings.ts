import type { Details } from "@gridcade/game-tower-defense/bot";
import { type Problem, placeProblems } from "@gridcade/game-tower-defense/check";
import { computed, effect, signal } from "@preact/signals";
import { app } from "../app.js";
import type { EditorHost } from "../format.js";
import { Playtester } from "../verdict/playtester.js";
import { startDelayedJob } from "../workers/delayed-job.js";
import type { LevelDocument } from "./model/level-document.js";
import { problemsOf } from "./model/problems.js";
import { spawn } from "./spawn.js";
import { levelWords, words } from "./words/index.js";
import type { Jobs, LevelReport } from "./worker.js";

/** What the check and the bot make of a document, kept up to date as it changes. */
export class Findings {
  /** Of the present text; none while a worker is checking it. */
  readonly problems = computed<readonly Problem[] | undefined>(() => {
    const { text, huge, faults } = this.document.reading.value;
    if (faults) return placeProblems(text, faults, levelWords());
    if (!huge) return problemsOf(text, this.tracks.value, levelWords());
    return this.checked.value?.text === text ? this.checked.value.problems : undefined;
  });
  readonly hasErrors = computed(() => {
    const { level, huge } = this.document.reading.value;
    return huge ? this.problems.value?.some(({ diagnostic }) => diagnostic.severity === "error") === true : !level;
  });
  readonly playtester = new Playtester<Jobs, Details, LevelReport>(spawn, (jobs, tell) =>
    jobs.playtest(this.document.reading.peek().text, tell),
  );

  private readonly checked = signal<{ text: string; problems?: Problem[] } | undefined>(undefined);

  constructor(
    private readonly document: LevelDocument,
    /** With no list, the music goes unchecked. */
    readonly tracks: EditorHost["tracks"],
  ) {}

  /** Returns the function that stops it, and ends its workers. */
  follow(): () => void {
    const { reading } = this.document;
    // A comment or a space changes nothing for the bot.
    const meaning = computed(() => (reading.value.huge ? reading.value : JSON.stringify(reading.value.level)));
    const stops = [
      effect(() => {
        const { text, huge } = reading.value;
        if (!huge) return;
        const [tracks, french] = [this.tracks.value, app.languages.current.value === "fr"];
        return startDelayedJob<Jobs, Problem[]>({
          spawn,
          run: (jobs) => jobs.check(text, tracks, french),
          onResult: (problems) => (this.checked.value = { text, problems }),
          onFailure: (cause) => app.notify(words().checkFailed(cause)),
        });
      }),
      effect(() => {
        if (typeof meaning.value === "string") this.playtester.start();
        return () => this.playtester.stop();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }
}
