import { Dialog } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../app.js";
import { copyNameOf, edit, editCopy, openDocument } from "../document/opening.js";
import { ToolButton } from "../icons.js";
import { isOwn, type LibraryEntry, shelves } from "../library.js";
import type { Cell } from "../map/model/area.js";
import { arrival } from "../passages/arrival.js";
import { words } from "../words/index.js";
import { type Group, groupsOf, isBroken } from "./graph.js";
import { MapGroup } from "./map-group.js";

/** The library's maps and the game's, as they are saved, and the passages among them. */
export function LinkedMapsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const t = words().linkedMaps;
  const files = shelves.ehm.value;
  const current = openDocument.value;
  const [groups, setGroups] = useState<readonly Group<LibraryEntry>[]>();
  useEffect(() => {
    let wanted = true;
    groupsOf(files.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)))).then((found) => wanted && setGroups(found));
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(files.map(({ shelf, name, hash }) => [shelf, name, hash]))]);

  function open(file: LibraryEntry, cell?: Cell): void {
    onClose();
    // A copy has no address until it is open, so there would be nowhere to go on to after the question about saving.
    if (!isOwn(file) && current?.dirty.peek()) return void app.notify(t.saveFirst);
    arrival.value = cell && { name: isOwn(file) ? file.name : copyNameOf(file), cell: { x: cell.x, y: cell.y } };
    if (isOwn(file)) edit(file);
    else editCopy(file);
  }

  const links = groups?.flatMap((group) => group.links) ?? [];
  const oneWay = links.filter(({ state }) => state === "one-way");
  return (
    <Dialog title={t.title} class="linked-maps" onClose={onClose}>
      <p class="note" role="status">
        {groups ? t.summary(links.length, links.filter(isBroken).length, oneWay.length) : t.reading}
        {current?.dirty.value && ` ${t.asSaved}`}
      </p>
      {groups?.map((group, at) => (
        <MapGroup key={at} group={group} onOpen={open} />
      ))}
    </Dialog>
  );
}

export function LinkedMapsButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ToolButton worded icon="links" label={words().linkedMaps.title} onClick={() => setOpen(true)} />
      {open && <LinkedMapsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
