import { Dialog, Glyph, randomSeed, unreadable } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../app.js";
import { edit } from "../document/opening.js";
import { Form } from "../fields/form.js";
import { NumberField } from "../fields/number-field.js";
import { faultOfName, fileNameOf, freeFileName, stemOf } from "../file-names.js";
import type { Kind } from "../format.js";
import { KINDS } from "../kinds.js";
import { ownNames, refreshLibrary } from "../library.js";
import { loadFormat } from "../load-format.js";
import { words } from "../words/index.js";
import { GeneratedPreview } from "./generated-preview.js";
import { NameField } from "./name-field.js";
import { SeedField } from "./seed-field.js";

const STARTS = ["sea", "caves", "rooms", "maze"] as const;

export function NewDialog({ kind, onClose }: { kind: Kind; onClose: () => void }): JSX.Element {
  const t = words();
  const { sides, usual } = KINDS[kind];
  const [typed, setTyped] = useState(() => stemOf(freeFileName(t.kinds[kind].untitled, kind, ownNames(kind))));
  const [start, setStart] = useState<(typeof STARTS)[number]>("sea");
  const [seed, setSeed] = useState(randomSeed);
  const [size, setSize] = useState(usual);
  const generated = start === "sea" ? undefined : { seed, style: start };
  const [busy, setBusy] = useState(false);
  const fault = busy ? undefined : faultOfName(typed, kind, ownNames(kind));

  const submit = async (): Promise<void> => {
    if (busy) return;
    const name = fileNameOf(typed, kind);
    setBusy(true);
    try {
      const bytes = await (await loadFormat(kind)).create({
        title: stemOf(name),
        ...size,
        generated,
      });
      const outcome = await app.library.put(kind, name, bytes, { expected: "" });
      await refreshLibrary();
      if (outcome !== "conflict") return edit({ kind, name });
    } catch (error) {
      app.problems.value = [unreadable(name, error)];
    }
    setBusy(false);
  };

  return (
    <Dialog title={t.kinds[kind].create} onClose={onClose}>
      <Form class="form" onSubmit={submit}>
        <NameField value={typed} fault={fault} onChange={setTyped} />
        <div class="fields">
          {(["columns", "rows"] as const).map((side) => (
            <NumberField
              key={side}
              label={t[side]}
              min={sides.least}
              max={sides.most}
              value={size[side]}
              onChange={(cells) => setSize({ ...size, [side]: cells })}
            />
          ))}
        </div>
        {kind === "ehm" && (
          <label class="field">
            {t.startFrom}
            <select value={start} onChange={({ currentTarget }) => setStart(currentTarget.value as typeof start)}>
              {STARTS.map((each) => (
                <option key={each} value={each}>
                  {t.starts[each]}
                </option>
              ))}
            </select>
          </label>
        )}
        {generated && (
          <div class="generated">
            <GeneratedPreview options={{ title: "", ...size, generated }} />
            <SeedField value={seed} onChange={setSeed} />
          </div>
        )}
        <button type="submit" class="button primary" aria-disabled={busy || fault !== undefined}>
          <Glyph name="plus" /> {busy ? t.creating : t.create}
        </button>
      </Form>
    </Dialog>
  );
}
