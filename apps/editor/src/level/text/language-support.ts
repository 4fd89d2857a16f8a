import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, type Tooltip } from "@codemirror/view";
import { completionsAt, hoverAt, type Problem } from "@gridcade/game-tower-defense/check";
import type { MonsterKind } from "@gridcade/game-tower-defense/rules";
import type { Findings } from "../findings.js";
import type { LevelDocument } from "../model/level-document.js";
import { portraitStyle } from "../portrait.js";
import { levelWords } from "../words/index.js";

type Pictured = Completion & { readonly monster?: MonsterKind };

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(window.document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function portrait(monster: MonsterKind): HTMLElement {
  const picture = element("span", "level-portrait");
  picture.style.cssText = portraitStyle(monster);
  return picture;
}

/** The game's completion and hover text, in CodeMirror's terms. */
export function languageSupport(document: LevelDocument, findings: Findings): Extension {
  const complete = ({ pos, explicit, state }: CompletionContext): CompletionResult | null => {
    const { text, outline } = document.reading.peek();
    const found = outline && completionsAt(text, pos, { tracks: findings.tracks.peek(), words: levelWords() });
    if (!found) return null;
    // Unasked, a list must not get in the way of Enter on an empty line, or of a length's next digit.
    if (!explicit && found.start === pos && !/[(=]/.test(state.sliceDoc(pos - 1, pos))) return null;
    const options = found.options.map(
      ({ text: insert, ...shown }, index): Pictured => ({
        ...shown,
        sortText: String(index).padStart(4, "0"),
        apply: (view, _option, from) => {
          const to = view.state.selection.main.head + found.end - pos;
          const selection = { anchor: from + insert.length };
          view.dispatch({ changes: { from, to, insert }, selection, userEvent: "input.complete" });
        },
      }),
    );
    return { from: found.start, options };
  };

  const explain = (_view: unknown, position: number, side: number): Tooltip | null => {
    const { text, outline } = document.reading.peek();
    const hover = outline && hoverAt(text, side < 0 ? position - 1 : position, levelWords());
    if (!hover) return null;
    const lines = hover.lines.map((line) => element("p", "note", line));
    const dom = element("div", "tdl-hover", element("div", "", element("b", "", hover.title), ...lines));
    if (hover.monster) dom.prepend(portrait(hover.monster));
    return { pos: hover.start, end: hover.end, above: true, create: () => ({ dom }) };
  };

  const picture = {
    position: 20,
    render: ({ monster }: Pictured) => (monster ? element("span", "tdl-option-picture", portrait(monster)) : null),
  };
  return [
    autocompletion({ override: [complete], icons: false, addToOptions: [picture] }),
    hoverTooltip(explain, { hideOnChange: true }),
  ];
}

export function lintOf(document: LevelDocument, { diagnostic, start, end, fix }: Problem): Diagnostic {
  const { severity, code, message, hint } = diagnostic;
  return {
    from: start,
    to: end,
    severity,
    message: levelWords().gists[code] ?? (hint && !fix ? `${message}: ${hint}` : message),
    actions: fix && [{ name: fix.title, apply: () => document.change(fix.changes) }],
  };
}
