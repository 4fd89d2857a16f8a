import "./tiled.css";
import { type Diagnostic, printable } from "@gridcade/diagnostics";
import { Dialog, Glyph, OpenFileButton, unreadable } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../app.js";
import { createConverter } from "./converter.js";
import { mayBeTiled, withoutTiled } from "./file-types.js";
import type { Conversion, Converted } from "./jobs.js";
import { words } from "./words.js";

interface ImportDialogProps {
  readonly files: readonly File[];
  readonly onMore: (files: File[]) => void;
  /** With the maps as `.ehm` files, and the files that were not Tiled's. */
  readonly onDone: (files: File[]) => void;
}

const nameOf = ({ path }: Converted): string => path.slice(path.lastIndexOf("/") + 1);

/** The converter itself has failed. */
function failureOf(files: readonly File[], error: unknown): Conversion {
  return {
    maps: files
      .filter(({ name }) => mayBeTiled(name))
      .map(({ name }) => ({ path: name, diagnostics: [...unreadable(name, error).diagnostics], missing: [] })),
    others: withoutTiled(files).map((file) => files.indexOf(file)),
  };
}

/** It closes by itself when nothing is missing and nothing is lost. */
export function ImportDialog({ files, onMore, onDone }: ImportDialogProps): JSX.Element {
  const t = words();
  const [conversion, setConversion] = useState<Conversion>();
  const othersOf = (done?: Conversion): File[] =>
    done ? files.filter((_, index) => done.others.includes(index)) : withoutTiled(files);
  const accept = (done: Conversion): void => {
    const made = done.maps.flatMap((map) => {
      const name = `${nameOf(map).replace(/(?:\.(?:tm[xj]|json|xml|txt))+$/i, "") || "map"}.ehm`;
      return map.bytes ? new File([map.bytes as BlobPart], name) : [];
    });
    onDone([...made, ...othersOf(done)]);
  };
  useEffect(() => {
    const converter = createConverter();
    let latest = true;
    setConversion(undefined);
    converter
      .runOnce((jobs) => jobs.importAll(files))
      .catch((error) => failureOf(files, error))
      .then((done) => {
        if (!latest) return;
        if (done.maps.every(({ diagnostics }) => diagnostics.length === 0)) accept(done);
        else setConversion(done);
      });
    return () => {
      latest = false;
      converter.stop();
    };
  }, [files]);

  const { maps = [] } = conversion ?? {};
  const ready = maps.filter(({ bytes }) => bytes).length;
  return (
    <Dialog title={t.title} onClose={() => onDone(othersOf(conversion))} class="wide tiled-import">
      {!conversion && <p role="status">{t.converting}</p>}
      {maps.map((map, index) => (
        <Outcome key={index} map={map} />
      ))}
      <div class="tiled-actions">
        {maps.some(({ missing }) => missing.length > 0) && <OpenFileButton label={t.addFiles} onFiles={onMore} />}
        {conversion && ready > 0 && (
          <button type="button" class="button primary" onClick={() => accept(conversion)}>
            {t.confirm(ready)}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Outcome({ map }: { map: Converted }): JSX.Element {
  const t = words();
  const { bytes, missing, diagnostics } = map;
  const verdict = bytes ? (diagnostics.length > 0 ? t.leftOut : t.whole) : missing.length > 0 ? t.missing : t.refused;
  // Until the map converts, its warnings would bury what must be done first.
  const shown = diagnostics.filter(({ severity, code }) => bytes || (severity === "error" && code !== "missing-file"));
  return (
    <section class="problems">
      <h3>{printable(map.path)}</h3>
      <p>{verdict}</p>
      {missing.length > 0 && (
        <ul class="tiled-missing">
          {missing.slice(0, 100).map((path) => (
            <li key={path}>
              <b>{printable(path.slice(-200))}</b>
            </li>
          ))}
        </ul>
      )}
      <ol>
        {shown.map((diagnostic, index) => (
          <Finding key={index} diagnostic={diagnostic} />
        ))}
      </ol>
    </section>
  );
}

function Finding({ diagnostic }: { diagnostic: Diagnostic }): JSX.Element {
  const { severity, code, message, hint, line, column = 1 } = diagnostic;
  const gist = words().gists[code];
  return (
    <li class={severity}>
      <p class="problem-place">
        <Glyph name={severity === "error" ? "close" : "warning"} />
        <b>{app.words()[severity]}</b> {line !== undefined && app.words().place(line, column)} <code>{code}</code>
      </p>
      {gist && <p>{gist}</p>}
      <p lang="en">{hint ? `${message}; ${hint}` : message}</p>
    </li>
  );
}
