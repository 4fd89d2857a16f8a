import { printable } from "@gridcade/diagnostics";
import { Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ownNames, shelves } from "../library.js";
import { words } from "../words/index.js";
import { incomingPassages, type PassageOn } from "./incoming.js";
import { listOf } from "./news.js";

const MOST_LISTED = 50;

/** Undefined until the maps have been read. It updates when more maps load. */
function useIncomingPassages(name: string): readonly PassageOn[] | undefined {
  const files = shelves.ehm.value;
  const [found, setFound] = useState<readonly PassageOn[]>();
  useLayoutEffect(() => {
    let wanted = true;
    incomingPassages(name, files).then((passages) => wanted && setFound(passages));
    return () => {
      wanted = false;
    };
  }, [name, files]);
  return found;
}

interface WarningProps {
  readonly heading: string;
  /** None while they are being looked for. */
  readonly passages?: readonly (PassageOn & { readonly effect?: string })[];
}

/** Names the passages that a change would break. */
export function PassageWarning({ heading, passages }: WarningProps): JSX.Element | null {
  const t = words().passages;
  if (!passages) return <p class="note">{t.looking}</p>;
  if (passages.length === 0) return null;
  return (
    <div class="passage-warning" role="alert">
      <p>
        <Glyph name="warning" /> {heading}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by the keys */}
      <ul tabIndex={0}>
        {passages.slice(0, MOST_LISTED).map(({ on, x, y, effect }, at) => (
          <li key={at}>{t.one(printable(on), x, y, effect)}</li>
        ))}
        {passages.length > MOST_LISTED && <li>{t.more(passages.length - MOST_LISTED)}</li>}
      </ul>
    </div>
  );
}

/** For the dialogs that take a map away. */
export function LeadsHere({ name, before }: { name: string; before: "delete" | "replace" }): JSX.Element {
  const passages = useIncomingPassages(name)?.filter(({ on }) => on !== name);
  return <PassageWarning heading={words().passages[before]} passages={passages} />;
}

/** The library's passages follow a new name. The game's own maps cannot be written. */
export function FollowsName({ name }: { name: string }): JSX.Element {
  const t = words().passages;
  const passages = useIncomingPassages(name);
  const own = ownNames("ehm");
  const following = passages?.map(({ on }) => on).filter((on) => own.includes(on)) ?? [];
  return (
    <>
      {following.length > 0 && <p class="note">{t.willBeRenamed(listOf(following))}</p>}
      <PassageWarning heading={t.rename} passages={passages?.filter(({ on }) => !own.includes(on))} />
    </>
  );
}
