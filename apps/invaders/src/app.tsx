import { FileDrop, ProblemsDialog } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { PlayScreen } from "./play/play-screen.js";
import { openReplay, replays } from "./replays.js";
import { words } from "./words/index.js";

export function App(): JSX.Element {
  const viewer = replays.screen();
  return (
    <>
      <PlayScreen covered={viewer !== undefined} />
      {viewer}
      <FileDrop label={words().dropHere} onFiles={openReplay} />
      <ProblemsDialog />
    </>
  );
}
