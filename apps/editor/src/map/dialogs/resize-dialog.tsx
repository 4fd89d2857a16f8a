import { printable } from "@gridcade/diagnostics";
import { MAX_SIDE } from "@gridcade/eggmap/internal";
import { linkedMaps, nameInPlay } from "@gridcade/game-egg-hunter/check";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../../app.js";
import { NumberField } from "../../fields/number-field.js";
import { type PassageOn, passagesTo } from "../../passages/incoming.js";
import { PassageWarning, useIncomingPassages } from "../../passages/passage-warning.js";
import { type Break, brokenByResize } from "../../passages/resize-breaks.js";
import type { MapEditor } from "../map-editor.js";
import { offsetOf } from "../model/edits/resize.js";
import { words } from "../words/index.js";
import { FormDialog } from "./form-dialog.js";

const SHARES = [0, 0.5, 1];
const MIDDLE = 4;

/** In play, the way back to the map that this one was copied or renamed from leads to this one. */
async function passagesToFormerName({ host, document: { map } }: MapEditor): Promise<PassageOn[]> {
  const neighbours = await host.neighbours();
  const readMap = (name: string): Uint8Array | undefined => neighbours.find((one) => sameName(one.name, name))?.bytes;
  const name = nameInPlay({ name: host.name.peek(), map, formerNames: host.formerNames() }, readMap);
  if (name === host.name.peek()) return [];
  return linkedMaps({ name, map, bytes: new Uint8Array() }, readMap).flatMap((linked) =>
    passagesTo(name, linked.name, linked.map.meta.passages),
  );
}

export function ResizeDialog({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const say = words();
  const { document } = editor;
  const name = editor.host.name.value;
  const [size, setSize] = useState(document.size.value);
  const [corner, setCorner] = useState(MIDDLE);
  const anchor = { x: SHARES[corner % 3] as number, y: SHARES[Math.floor(corner / 3)] as number };
  const offset = offsetOf(document.size.value, size, anchor);

  const byName = useIncomingPassages(name)?.filter(({ on }) => on !== name);
  const [byFormerName, setByFormerName] = useState<PassageOn[]>([]);
  useEffect(() => void passagesToFormerName(editor).then(setByFormerName), [editor]);
  const own = document.meta.value.passages?.map((passage) => ({ ...passage, on: name })) ?? [];
  const incoming = [...(byName ?? []), ...byFormerName, ...passagesTo(name, name, own)];
  const effectOf = ({ kind, to }: Break): string =>
    kind === "exit-moved" ? say.breaks[kind](to.x + offset.x, to.y + offset.y) : say.breaks[kind];
  const broken = brokenByResize({ from: document.size.value, to: size, offset }, own, incoming);

  function resize(): void {
    document.resize(size, anchor);
    editor.navigation.marked.value = editor.navigation.passage.value = undefined;
    editor.viewport.fit();
    // Enter may have come before the list was read.
    const maps = [...new Set(broken.map(({ on }) => printable(on)))].join(", ");
    if (maps) app.notify(say.resizeBroke(broken.length, maps));
  }
  return (
    <FormDialog
      editor={editor}
      title={say.resize}
      action={broken[0] ? say.resizeAnyway : say.resize}
      waiting={!byName}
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
      <PassageWarning
        heading={say.resizeBreaks}
        passages={byName && broken.map((one) => ({ ...one, effect: effectOf(one) }))}
      />
    </FormDialog>
  );
}
