import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { ToolButton } from "../../icons.js";
import { keyOf } from "../../keys.js";
import type { Hand } from "../hand.js";
import { THINGS_FROM } from "../model/index.js";
import { words } from "../words/index.js";
import { LARGEST_TIP, TOOLS, type ToolName, type Workbench } from "../workbench.js";

interface Props {
  readonly bench: Workbench;
  readonly hand: Hand;
}

const PAINTERS: readonly ToolName[] = ["brush", "line", "rectangle", "fill"];

export function Tools({ bench }: Pick<Props, "bench">): JSX.Element {
  return (
    <div class="map-tools" role="toolbar" aria-label={words().toolbar}>
      {TOOLS.map((tool) => (
        <ToolButton
          key={tool}
          icon={tool}
          label={words().tools[tool]}
          shortcut={keyOf(tool)}
          pressed={bench.tool.value === tool}
          onClick={() => bench.take(tool)}
        />
      ))}
    </div>
  );
}

function Check({ flag, label }: { readonly flag: Signal<boolean>; readonly label: string }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={flag.value}
        onChange={({ currentTarget }) => {
          flag.value = currentTarget.checked;
        }}
      />
      {label}
    </label>
  );
}

/** The chosen tool's settings, and a line on how it is used. */
export function ToolOptions({ bench, hand }: Props): JSX.Element {
  const tool = bench.tool.value;
  const { tools, hints, ...say } = words();
  const none = bench.document.selection.value === undefined || hand.pasting.value;
  const resize = (by: number) => (): void => {
    bench.tip += by;
  };
  return (
    <div class="map-options">
      <b>{tools[tool]}</b>
      {bench.hasTip && (
        <span class="stepper">
          <ToolButton
            icon="minus"
            label={say.narrower}
            shortcut={keyOf("narrower")}
            disabled={bench.tip === 1}
            onClick={resize(-1)}
          />
          <output>{`${bench.tip} × ${bench.tip}`}</output>
          <ToolButton
            icon="plus"
            label={say.wider}
            shortcut={keyOf("wider")}
            disabled={bench.tip === LARGEST_TIP}
            onClick={resize(1)}
          />
        </span>
      )}
      {tool === "rectangle" && <Check flag={bench.hollow} label={say.hollow} />}
      {PAINTERS.includes(tool) && bench.canScatter && <Check flag={bench.scatter} label={say.scatter} />}
      {tool === "eraser" && <Check flag={bench.eraserFills} label={say.eraserFills} />}
      {tool === "eraser" && !bench.eraserFills.value && <Check flag={bench.erasesAll} label={say.erasesAll} />}
      {tool === "select" && (
        <label class="check">
          <input
            type="checkbox"
            disabled={none}
            checked={bench.document.selection.value?.layers.some((z) => z < THINGS_FROM) ?? false}
            onChange={({ currentTarget }) =>
              bench.document.selectGround(currentTarget.checked, bench.openLayers.peek())
            }
          />
          {say.withGround}
        </label>
      )}
      {tool === "select" && (
        <span class="stepper">
          <ToolButton icon="copy" label={say.copy} shortcut="Ctrl+C" disabled={none} onClick={() => hand.copy()} />
          <ToolButton icon="cut" label={say.cut} shortcut="Ctrl+X" disabled={none} onClick={() => hand.copy(true)} />
          <ToolButton
            icon="paste"
            label={say.paste}
            shortcut="Ctrl+V"
            disabled={!hand.canPaste}
            onClick={() => hand.paste()}
          />
          <ToolButton
            icon="bin"
            label={say.remove}
            shortcut={keyOf("remove")}
            disabled={none}
            onClick={() => bench.document.delete()}
          />
          <ToolButton icon="brush" label={say.lift} disabled={none} onClick={() => hand.lift()} />
        </span>
      )}
      <span class="note">{hand.pasting.value ? hints.pasting : hints[tool]}</span>
    </div>
  );
}
