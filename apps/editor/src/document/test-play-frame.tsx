import { startingAt } from "@gridcade/game-egg-hunter/rules";
import { fetchContent, startTestPlay, type TestPlayFile } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { app } from "../app.js";
import { LOADING_MS, withDeadline } from "../deadline.js";
import { stemOf } from "../file-names.js";
import type { TestPlay } from "../format.js";
import { KINDS } from "../kinds.js";
import { words } from "../words/index.js";
import type { OpenDocument } from "./open-document.js";

async function filesFor({ name, document }: OpenDocument, { from, replay }: TestPlay): Promise<TestPlayFile[]> {
  if (replay !== undefined) return [{ name: `${stemOf(name)}.replay.json`, bytes: new TextEncoder().encode(replay) }];
  const bytes = await document.toBytes();
  if (!from) return [{ name, bytes }];
  return [{ name, bytes: startingAt(bytes, from) ?? bytes }];
}

/** The game itself, on the document as it stands. Nothing of it is stored. */
export function TestPlayFrame(props: {
  openDocument: OpenDocument;
  testPlay: TestPlay;
  onOver: () => void;
}): JSX.Element {
  const { openDocument, testPlay, onOver } = props;
  const frame = useRef<HTMLIFrameElement>(null);
  // Back ends the game, and stays on the file.
  useLayoutEffect(() => app.cover(onOver), []);
  useEffect(() => {
    const { game } = KINDS[openDocument.kind];
    let stop: (() => void) | undefined;
    // A frame does not say that its page has failed to load.
    const served = withDeadline(fetchContent(`${game}index.html`), LOADING_MS).catch(() =>
      Promise.reject(new Error(words().noGame)),
    );
    Promise.all([filesFor(openDocument, testPlay), served]).then(
      ([files]) => {
        if (frame.current) stop = startTestPlay(frame.current, game, files, onOver);
      },
      (error: Error) => {
        if (!frame.current) return;
        onOver();
        app.notify(error.message);
      },
    );
    return () => stop?.();
  }, [testPlay]);
  return <iframe ref={frame} class="test-play" title={words().game} allow="autoplay; gamepad" />;
}
