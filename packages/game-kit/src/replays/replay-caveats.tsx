import type { ChangedNumber } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useWords } from "../app/context.js";
import { Glyph } from "../ui/glyph.js";

const MOST_LISTED = 100;

interface ReplayCaveatsProps {
  readonly changed: readonly ChangedNumber[];
  readonly options: readonly (string | false)[];
}

/** How a replay is not a whole game under the game's own terms. */
export function ReplayCaveats({ changed, options }: ReplayCaveatsProps): JSX.Element | null {
  const t = useWords();
  const said = options.filter(Boolean);
  if (changed.length + said.length === 0) return null;
  return (
    <div class="replay-caveats" role="note">
      {said.length > 0 && (
        <p>
          <Glyph name="warning" /> {said.join(" ")}
        </p>
      )}
      {changed.length > 0 && (
        <details>
          <summary>
            <Glyph name="warning" /> {t.otherNumbers(changed.length)}
          </summary>
          <ul>
            {changed.slice(0, MOST_LISTED).map(({ path, replay, game }) => (
              <li key={path}>
                <code>{path}</code> {t.insteadOf(replay, game)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
