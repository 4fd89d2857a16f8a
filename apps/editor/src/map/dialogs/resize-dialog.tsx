import { MAX_SIDE } from "@gridcade/eggmap/internal";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../../app.js";
import { NumberField } from "../../fields/number-field.js";
import type { PassageOn } from "../../passages/incoming.js";
import { listOf } from "../../passages/news.js";
import { PassageWarning } from "../../passages/passage-warning.js";
import { type Break, brokenByResize } from "../../passages/resize-breaks.js";
import { fixedPassages } from "../incoming.js";
import type { MapEditor } from "../map-editor.js";
import { offsetOf } from "../model/edits/resize.js";
import { words } from "../words/index.js";
import { FormDialog } from "./form-dialog.js";

const SHARES = [0, 0.5, 1];
const MIDDLE = 4;

export function ResizeDialog({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const say = words();
  const { document } = editor;
  const name = editor.host.name.value;
  const [size, setSize] = useState(document.size.value);
  const [corner, setCorner] = useState(MIDDLE);
  const anchor = { x: SHARES[corner % 3] as number, y: SHARES[Math.floor(corner / 3)] as number };
  const offset = offsetOf(document.size.value, size, anchor);

  const [incoming, setIncoming] = useState<[fixed: PassageOn[], following: readonly PassageOn[]]>();
  useEffect(
    () => void Promise.all([fixedPassages(editor), editor.host.followingPassages()]).then(setIncoming),
    [editor],
  );
  const [fixed, following] = incoming ?? [[], []];
  const own = document.meta.value.passages?.map((passage) => ({ ...passage, on: name })) ?? [];
  const effectOf = ({ kind, to }: Break): string =>
    kind === "exit-moved" ? say.breaks[kind](to.x + offset.x, to.y + offset.y) : say.breaks[kind];
  const broken = brokenByResize({ from: document.size.value, to: size, offset }, own, fixed, following);
  const isWhole = ({ on, x, y }: PassageOn): boolean =>
    !broken.some((one) => one.on === on && one.x === x && one.y === y);
  const shifted = offset.x === 0 && offset.y === 0 ? [] : following.filter(isWhole).map(({ on }) => on);

  function resize(): void {
    document.resize(size, anchor);
    editor.navigation.marked.value = editor.navigation.passage.value = undefined;
    editor.viewport.fit();
    // Enter may have come before the list was read.
    const maps = listOf(broken.map(({ on }) => on));
    if (maps) app.notify(say.resizeBroke(broken.length, maps));
  }
  return (
    <FormDialog
      editor={editor}
      title={say.resize}
      action={broken[0] ? say.resizeAnyway : say.resize}
      waiting={!incoming}
      onSubmit={resize}
    >
      <div class="fields">
        {(["width", "height"] as const).map((side) => (
          <NumberField
            key={side}
            label={side === "width" ? say.columns : say.rows}
            min={1}
            max={MAX_SIDE}
            value={size[side]}
            onChange={(cells) => setSize({ ...size, [side]: cells })}
          />
        ))}
      </div>
      <fieldset class="anchors">
        <legend class="note">{say.anchor}</legend>
        {say.anchors.map((label, at) => (
          <input
            key={label}
            type="radio"
            name="anchor"
            checked={at === corner}
            aria-label={label}
            title={label}
            onChange={() => setCorner(at)}
          />
        ))}
      </fieldset>
      {shifted.length > 0 && <p class="note">{say.resizeFollows(listOf(shifted))}</p>}
      <PassageWarning
        heading={say.resizeBreaks}
        passages={incoming && broken.map((one) => ({ ...one, effect: effectOf(one) }))}
      />
    </FormDialog>
  );
}
