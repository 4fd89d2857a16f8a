import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { ToolButton } from "../../icons.js";
import { keyOf } from "../../keys.js";
import type { MapEditor } from "../map-editor.js";
import { FIRST_OBJECT_LAYER } from "../model/index.js";
import type { ToolInput } from "../tool-input.js";
import { LARGEST_TIP, PAINTERS, TOOLS } from "../tool-state.js";
import { words } from "../words/index.js";
import { TurnButtons, TurnsPictures } from "./turn-buttons.js";

interface Props {
  readonly editor: MapEditor;
  readonly toolInput: ToolInput;
}

export function Tools({ editor }: Pick<Props, "editor">): JSX.Element {
  return (
    <div class="map-tools" role="toolbar" aria-label={words().toolbar}>
      {TOOLS.map((tool) => (
        <ToolButton
          key={tool}
          icon={tool}
          label={words().tools[tool]}
          shortcut={keyOf(tool)}
          pressed={editor.tools.active.value === tool}
          onClick={() => editor.tools.activate(tool)}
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
export function ToolOptions({ editor, toolInput }: Props): JSX.Element {
  const tool = editor.tools.active.value;
  const { tools, hints, ...say } = words();
  const none = editor.document.selection.value === undefined || toolInput.pasting.value;
  const idle = !editor.tools.canTurn && !toolInput.pasting.value;
  const resize = (by: number) => (): void => {
    editor.tools.tip += by;
  };
  return (
    <div class="map-options">
      <b>{tools[tool]}</b>
      {editor.tools.hasTip && (
        <span class="stepper">
          <ToolButton
            icon="minus"
            label={say.narrower}
            shortcut={keyOf("narrower")}
            disabled={editor.tools.tip === 1}
            onClick={resize(-1)}
          />
          <output>{`${editor.tools.tip} × ${editor.tools.tip}`}</output>
          <ToolButton
            icon="plus"
            label={say.wider}
            shortcut={keyOf("wider")}
            disabled={editor.tools.tip === LARGEST_TIP}
            onClick={resize(1)}
          />
        </span>
      )}
      {tool === "rectangle" && <Check flag={editor.tools.hollow} label={say.hollow} />}
      {PAINTERS.includes(tool) && editor.tools.canScatter && <Check flag={editor.tools.scatter} label={say.scatter} />}
      {tool === "eraser" && <Check flag={editor.tools.eraserFills} label={say.eraserFills} />}
      {tool === "eraser" && !editor.tools.eraserFills.value && (
        <Check flag={editor.tools.erasesAll} label={say.erasesAll} />
      )}
      {tool === "select" && (
        <label class="check">
          <input
            type="checkbox"
            disabled={none}
            checked={editor.document.selection.value?.layers.some((z) => z < FIRST_OBJECT_LAYER) ?? false}
            onChange={({ currentTarget }) =>
              editor.document.selectGround(currentTarget.checked, editor.layers.editable.peek())
            }
          />
          {say.withGround}
        </label>
      )}
      {tool === "select" && (
        <span class="stepper">
          <ToolButton icon="copy" label={say.copy} shortcut="Ctrl+C" disabled={none} onClick={() => toolInput.copy()} />
          <ToolButton
            icon="cut"
            label={say.cut}
            shortcut="Ctrl+X"
            disabled={none}
            onClick={() => toolInput.copy(true)}
          />
          <ToolButton
            icon="paste"
            label={say.paste}
            shortcut="Ctrl+V"
            disabled={!toolInput.canPaste}
            onClick={() => toolInput.paste()}
          />
          <ToolButton
            icon="bin"
            label={say.remove}
            shortcut={keyOf("remove")}
            disabled={none}
            onClick={() => editor.document.delete()}
          />
          <ToolButton icon="brush" label={say.lift} disabled={none} onClick={() => toolInput.selectionToBrush()} />
        </span>
      )}
      {(tool === "select" || (PAINTERS.includes(tool) && editor.tools.canTurn)) && (
        <span class="stepper turns">
          <TurnButtons of="held" disabled={idle} onTurn={(turn) => toolInput.turn(turn)} />
          <TurnsPictures editor={editor} />
          {(tool === "select" || editor.tools.choice.value.kind === "stamp") && (
            <ToolButton
              icon="stamp"
              label={say.stamps.save}
              shortcut={keyOf("saveStamp")}
              disabled={idle}
              onClick={() => toolInput.saveStamp()}
            />
          )}
        </span>
      )}
      <span class="note">{toolInput.pasting.value ? hints.pasting : hints[tool]}</span>
    </div>
  );
}
