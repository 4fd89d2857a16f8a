import { Glyph } from "@gridcade/game-kit";
import type { Problem } from "@gridcade/game-tower-defense/check";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Findings } from "../findings.js";
import type { LevelDocument } from "../model/level-document.js";
import { levelWords, words } from "../words/index.js";
import { EncodingNotice } from "./encoding-notice.js";
import { mountText } from "./text-view.js";

export function TextPane({ document, findings }: { document: LevelDocument; findings: Findings }): JSX.Element {
  const t = words();
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mountText(host.current as HTMLElement, document, findings), [document, findings]);
  const problems = findings.problems.value;
  const errors = problems?.filter(({ diagnostic }) => diagnostic.severity === "error").length ?? 0;

  const jumpTo = (problem: Problem): void => {
    host.current?.querySelector<HTMLElement>(".cm-content")?.focus();
    document.selectSpan(problem);
  };
  return (
    <section class="level-text" aria-label={t.tabs.text}>
      <EncodingNotice document={document} />
      <div ref={host} class="level-source" />
      <header>
        <h2 aria-live="polite">{problems ? t.problemCount(errors, problems.length - errors) : t.checking}</h2>
        <button
          type="button"
          class="button small"
          title={t.formatHint}
          disabled={!document.reading.value.level}
          onClick={() => document.format()}
        >
          {t.format}
        </button>
      </header>
      <ol class="level-problems" aria-label={t.problems}>
        {problems?.map((problem, index) => {
          const { diagnostic, fix } = problem;
          const { severity, line, code, message, hint } = diagnostic;
          const gist = levelWords().gists[code];
          return (
            <li key={index} class={severity}>
              <button type="button" title={code} onClick={() => jumpTo(problem)}>
                <Glyph name={severity === "error" ? "close" : "warning"} />
                <span>
                  {line !== undefined && <b>{t.line(line)} </b>}
                  {gist ?? message}
                  {(gist || (hint && !fix)) && <small lang="en">{gist ? message : hint}</small>}
                </span>
              </button>
              {fix && (
                <button type="button" class="button small" onClick={() => document.change(fix.changes)}>
                  {fix.title}
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
