import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { LevelDocument } from "../model/level-document.js";
import { words } from "../words/index.js";

/** What Windows saves as "ANSI", from one region to another, then a Mac's old encoding. UTF-8 is for a file that mixes. */
const ENCODINGS = [
  ...["Windows-1252", "Windows-1250", "Windows-1251", "Windows-1253", "Windows-1254", "Windows-1255", "Windows-1256"],
  ...["Windows-1257", "Windows-1258", "Windows-874", "Shift_JIS", "GBK", "Big5", "EUC-KR", "Macintosh", "UTF-8"],
];

/** Says that the text may be misread, and asks which encoding it is in. */
export function EncodingNotice({ document }: { document: LevelDocument }): JSX.Element | null {
  const t = words().encoding;
  const chosen = useSignal("Windows-1252");
  const { doubt } = document.revision.value;
  const refusals = document.refusals.value;
  if (!doubt) return null;
  return (
    <div class="level-encoding">
      <p>{t[doubt]}</p>
      {refusals > 0 && (
        <strong key={refusals} role="alert">
          {t.refused}
        </strong>
      )}
      {doubt === "guessed" && (
        <select
          aria-label={t.label}
          value={chosen.value}
          onChange={(event) => (chosen.value = event.currentTarget.value)}
        >
          {ENCODINGS.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      )}
      <button type="button" class="button small" onClick={() => document.convertFrom(chosen.value)}>
        {t.convert}
      </button>
    </div>
  );
}
