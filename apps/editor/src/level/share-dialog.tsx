import { Dialog, ShareDialog } from "@gridcade/game-kit";
import { setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { parseTdl } from "@gridcade/tdl-parser";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { app } from "../app.js";
import { stemOf } from "../file-names.js";
import { KINDS } from "../kinds.js";
import type { LevelDocument } from "./model/level-document.js";
import { words } from "./words/index.js";

export function LevelShareDialog(props: { document: LevelDocument; name: string; onClose: () => void }): JSX.Element {
  const { document, name, onClose } = props;
  // From the text: the last good level may not be the one on show, and a huge one has none.
  const { level } = useMemo(() => parseTdl(document.reading.peek().text), []);
  if (!level) {
    return (
      <Dialog title={app.words().share} onClose={onClose}>
        <p role="alert">{words().mendToShare}</p>
      </Dialog>
    );
  }
  return (
    <ShareDialog
      game={towerDefense}
      title={stemOf(name)}
      setup={setupFor(level)}
      page={KINDS.tdl.game}
      onClose={onClose}
    />
  );
}
