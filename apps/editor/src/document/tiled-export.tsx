import type { TiledFormat } from "@gridcade/game-egg-hunter/tiled";
import { Dialog, download, Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { stemOf } from "../file-names.js";
import { createConverter } from "../tiled/converter.js";
import { words } from "../words/index.js";
import type { OpenDocument } from "./open-document.js";

const FORMATS: Record<TiledFormat, string> = { tmx: "XML (.tmx)", tmj: "JSON (.tmj)" };

export function TiledExport({
  openDocument,
  onClose,
}: {
  openDocument: OpenDocument;
  onClose: () => void;
}): JSX.Element {
  const t = words();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const run = async (format: TiledFormat): Promise<void> => {
    if (busy) return;
    setBusy(true);
    try {
      const [stem, bytes] = [stemOf(openDocument.name), await openDocument.document.toBytes()];
      download(`${stem}.${format}.zip`, await createConverter().runOnce((jobs) => jobs.exportZip(stem, bytes, format)));
      onClose();
    } catch (error) {
      setFailure(t.exportFailed((error as Error).message));
      setBusy(false);
    }
  };
  return (
    <Dialog title={t.exportToTiled} onClose={onClose}>
      <p>{t.exportAbout}</p>
      {Object.entries(FORMATS).map(([format, label]) => (
        <button
          key={format}
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={() => run(format as TiledFormat)}
        >
          <Glyph name="save" /> {label}
        </button>
      ))}
      {(busy || failure) && <p role="status">{busy ? t.exporting : failure}</p>}
    </Dialog>
  );
}
