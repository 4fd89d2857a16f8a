import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, StateEffect } from "@codemirror/state";
import { drawSelection, EditorView, highlightSpecialChars, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { Findings } from "../findings.js";
import { type LevelDocument, SCATTERED_SELECTION } from "../model/level-document.js";
import { words } from "../words/index.js";
import { highlighting } from "./highlighting.js";
import { languageSupport, lintOf } from "./language-support.js";

/** Keys that CodeMirror leaves to the editor. */
const EDITOR_KEYS = ["Mod-Enter", "Escape"];

function extensionsFor(document: LevelDocument, findings: Findings): Extension {
  const handled = (act: () => void) => (): boolean => {
    act();
    return true;
  };
  const fixAtCaret = (): void => {
    const { from, to } = document.state.selection.main;
    const { doc } = document.state;
    const fixable = findings.problems.peek()?.filter(({ fix }) => fix) ?? [];
    const nearest =
      fixable.find(({ start, end }) => start <= to && from <= end) ??
      fixable.find(({ start }) => doc.lineAt(start).from === doc.lineAt(from).from);
    if (nearest?.fix) document.change(nearest.fix.changes);
  };
  return [
    lineNumbers(),
    drawSelection(),
    SCATTERED_SELECTION,
    highlightSpecialChars(),
    search({ top: true }),
    tooltips({ position: "fixed" }),
    highlighting(document),
    languageSupport(document, findings),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ "aria-label": words().source }),
    EditorState.phrases.of(words().phrases),
    EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
    // The browser's own Undo, from its menu or a shake of the phone.
    EditorView.domEventHandlers({
      beforeinput({ inputType }) {
        if (inputType === "historyUndo") document.undo();
        else if (inputType === "historyRedo") document.redo();
        return inputType.startsWith("history");
      },
    }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      { key: "Mod-.", run: handled(fixAtCaret) },
      { key: "Shift-Alt-f", run: handled(() => document.format()) },
      { key: "Mod-z", run: handled(() => document.undo()), shift: handled(() => document.redo()) },
      { key: "Mod-y", run: handled(() => document.redo()) },
      ...searchKeymap,
      ...lintKeymap.filter(({ key }) => key === "F8"),
      ...defaultKeymap.filter(({ key }) => !EDITOR_KEYS.includes(key ?? "")),
    ]),
  ];
}

/** Shows a document's text in `parent`. The state stays the document's: the view only mirrors it. */
export function mountText(parent: HTMLElement, document: LevelDocument, findings: Findings): () => void {
  const view = new EditorView({
    parent,
    state: document.state,
    dispatchTransactions: (transactions) => {
      for (const transaction of transactions) document.dispatch(transaction);
    },
  });
  document.mirror = (transaction) => view.update([transaction]);
  const stops = [
    effect(() => document.dispatch({ effects: StateEffect.reconfigure.of(extensionsFor(document, findings)) })),
    effect(() => {
      const problems = findings.problems.value ?? [];
      document.dispatch(
        setDiagnostics(
          document.state,
          problems.map((problem) => lintOf(document, problem)),
        ),
      );
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    document.mirror = undefined;
    view.destroy();
  };
}
