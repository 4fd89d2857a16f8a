import { placeProblems } from "@gridcade/game-tower-defense/check";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { EditorHost } from "../format.js";
import { ToolIcon } from "../icons.js";
import { VerdictBadge } from "../verdict/verdict-pane.js";
import { BoardPane } from "./board/board-pane.js";
import { FieldsPane } from "./fields-pane.js";
import { Findings } from "./findings.js";
import type { LevelDocument } from "./model/level-document.js";
import { TextPane } from "./text/text-pane.js";
import { LevelVerdict } from "./verdict/level-verdict.js";
import { WavesPane } from "./waves/waves-pane.js";
import { words } from "./words/index.js";

const TABS = ["board", "waves", "text", "fields", "verdict"] as const;

/** A wide screen shows every pane; a narrow one, the pane of its tab. */
export function LevelScreen({ document, host }: { document: LevelDocument; host: EditorHost }): JSX.Element {
  const t = words();
  const findings = useMemo(() => new Findings(document, host.tracks), [document]);
  const tab = useSignal<(typeof TABS)[number]>(document.lastGood.peek() ? "board" : "text");
  useEffect(() => findings.follow(), [findings]);
  // The text's pane says why a change was refused.
  useSignalEffect(() => {
    if (document.refusals.value > 0) tab.value = "text";
  });

  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.querySelector<HTMLElement>(".level-board canvas")?.focus(), []);
  host.showError = () => {
    const { text, faults } = document.reading.peek();
    // A huge level is checked in a worker, so what is known of it may be a moment old.
    const known = faults ? placeProblems(text, faults) : document.reading.peek().huge ? findings.problems.peek() : [];
    const error = known?.find(({ diagnostic }) => diagnostic.severity === "error");
    if (!error) return false;
    tab.value = "text";
    root.current?.querySelector<HTMLElement>(".cm-content")?.focus();
    document.selectSpan(error);
    return true;
  };

  const problems = findings.problems.value?.length ?? 0;
  return (
    <div ref={root} class="level" data-tab={tab.value}>
      <TextPane document={document} findings={findings} />
      <BoardPane document={document} />
      <WavesPane document={document} findings={findings} />
      <div class="level-side">
        <LevelVerdict findings={findings} host={host} />
        <FieldsPane document={document} findings={findings} />
      </div>
      <nav class="level-tabs" aria-label={t.panes}>
        {TABS.map((name) => (
          <button key={name} type="button" aria-current={tab.value === name} onClick={() => (tab.value = name)}>
            <ToolIcon name={name === "fields" ? "settings" : name} />
            {t.tabs[name]}
            {name === "text" && problems > 0 && <b class="bad">{problems}</b>}
            {name === "verdict" && <VerdictBadge report={findings.playtester.current.value} />}
          </button>
        ))}
      </nav>
    </div>
  );
}
