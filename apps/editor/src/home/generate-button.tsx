import { Glyph, unreadable } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../app.js";
import { edit } from "../document/opening.js";
import type { Format } from "../format.js";
import { loadFormat } from "../load-format.js";
import { words } from "../words/index.js";

/** Its dialog comes with the levels' format, so the library's screen does without the generator. */
export function GenerateButton(): JSX.Element {
  const label = words().generateLevel;
  const [format, setFormat] = useState<Format>();
  const open = (): void => {
    loadFormat("tdl").then(setFormat, (error) => (app.problems.value = [unreadable(label, error)]));
  };
  return (
    <>
      <button type="button" class="button primary" onClick={open}>
        <Glyph name="restart" /> {label}
      </button>
      {format?.GenerateDialog && (
        <format.GenerateDialog onMade={(name) => edit({ kind: "tdl", name })} onClose={() => setFormat(undefined)} />
      )}
    </>
  );
}
