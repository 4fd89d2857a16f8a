import { Dialog, Glyph, randomSeed } from "@gridcade/game-kit";
import {
  commandFor,
  DIFFICULTIES,
  type Difficulty,
  draftLevel,
  levelNameOf,
  withComments,
} from "@gridcade/game-tower-defense/generate";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { app } from "../app.js";
import { Form } from "../fields/form.js";
import { faultOfName, fileNameOf, freeFileName, stemOf } from "../file-names.js";
import { NameField } from "../home/name-field.js";
import { SeedField } from "../home/seed-field.js";
import { ownNames, refreshLibrary } from "../library.js";
import { words as editorWords } from "../words/index.js";
import { JobWorker } from "../workers/job-worker.js";
import { paintLevel } from "./picture.js";
import { spawn } from "./spawn.js";
import { words } from "./words/index.js";
import type { Jobs } from "./worker.js";

export function GenerateDialog({
  onMade,
  onClose,
}: {
  onMade: (name: string) => void;
  onClose: () => void;
}): JSX.Element {
  const [t, common] = [words().generating, editorWords()];
  const [seed, setSeed] = useState(randomSeed);
  const [difficulty, setDifficulty] = useState<Difficulty>(3);
  /** Until a name is typed, it follows the seed. */
  const [typed, setTyped] = useState<string>();
  /** Set while a level is being made. */
  const [done, setDone] = useState<number>();
  const [failure, setFailure] = useState<string>();
  const running = useRef<JobWorker<Jobs>>(undefined);
  const [canvas, create] = [useRef<HTMLCanvasElement>(null), useRef<HTMLButtonElement>(null)];
  const busy = done !== undefined;
  const title = typed ?? stemOf(freeFileName(levelNameOf(seed, app.languages.current.value), "tdl", ownNames("tdl")));
  const fault = busy ? undefined : faultOfName(title, "tdl", ownNames("tdl"));

  function stop(): void {
    running.current?.stop();
    running.current = undefined;
    setDone(undefined);
  }
  useEffect(() => stop, []);
  useEffect(() => {
    // The level can be made without its picture.
    if (canvas.current) paintLevel(draftLevel({ seed, difficulty }), canvas.current).catch(() => {});
  }, [seed]);

  async function submit(): Promise<void> {
    if (running.current) return;
    const worker = new JobWorker<Jobs>(spawn);
    const wanted = (): boolean => running.current === worker;
    const [name, options] = [fileNameOf(title, "tdl"), { seed, difficulty }];
    running.current = worker;
    setFailure(undefined);
    setDone(0);
    try {
      const onProgress = proxy((share: number) => wanted() && setDone(share));
      const level = await worker.runOnce((jobs) => jobs.generate(options, onProgress));
      const text = withComments(level, [stemOf(name), t.again(commandFor(options))]);
      const outcome = await app.library.put("tdl", name, new TextEncoder().encode(text), { expected: "" });
      // If another tab took the name meanwhile, the field is to say so.
      setTyped(title);
      await refreshLibrary();
      if (outcome !== "conflict" && wanted()) return onMade(name);
    } catch (error) {
      if (wanted()) setFailure((error as Error).message);
    }
    if (wanted()) stop();
  }

  function cancel(): void {
    stop();
    create.current?.focus();
  }

  return (
    <Dialog title={common.generateLevel} onClose={onClose}>
      <Form class="form" onSubmit={submit}>
        <div class="generated">
          <canvas ref={canvas} width={480} height={300} role="img" aria-label={t.road} />
          <SeedField value={seed} onChange={setSeed} />
        </div>
        <label class="field">
          {t.difficulty}
          <select
            value={difficulty}
            onChange={({ currentTarget }) => setDifficulty(Number(currentTarget.value) as Difficulty)}
          >
            {DIFFICULTIES.map((each) => (
              <option key={each} value={each}>
                {each} · {t.difficulties[each]}
              </option>
            ))}
          </select>
        </label>
        <NameField value={title} fault={fault} onChange={setTyped} />
        <button ref={create} type="submit" class="button primary" aria-disabled={busy || fault !== undefined}>
          <Glyph name="plus" /> {busy ? common.creating : common.create}
        </button>
        <div class="level-generating">
          <p class="note" role="status">
            {busy ? t.tuning : failure === undefined ? t.about : t.failed(failure)}
          </p>
          {busy && (
            <>
              <progress aria-label={t.tuning} value={done} />
              <button type="button" class="button small" onClick={cancel}>
                {t.cancel}
              </button>
            </>
          )}
        </div>
      </Form>
    </Dialog>
  );
}
