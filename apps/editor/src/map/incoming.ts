import { linkedMaps, nameInPlay } from "@gridcade/game-egg-hunter/check";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import { shelves } from "../library.js";
import { incomingPassages, type PassageOn, passagesTo } from "../passages/incoming.js";
import type { MapEditor } from "./map-editor.js";

/** In play, the way back to the map that this one was copied or renamed from leads to this one. */
async function passagesToFormerName({ host, document: { map } }: MapEditor): Promise<PassageOn[]> {
  const neighbours = await host.neighbours();
  const readMap = (name: string): Uint8Array | undefined => neighbours.find((one) => sameName(one.name, name))?.bytes;
  const name = nameInPlay({ name: host.name.peek(), map, formerNames: host.formerNames() }, readMap);
  if (name === host.name.peek()) return [];
  return linkedMaps({ name, map, bytes: new Uint8Array() }, readMap).flatMap((linked) =>
    passagesTo(name, linked.name, linked.map.meta.passages),
  );
}

/** The passages that lead here and cannot follow: the game's own, those that name the original of a copy, and its own by name. */
export async function fixedPassages(editor: MapEditor): Promise<PassageOn[]> {
  const name = editor.host.name.peek();
  const shipped = shelves.ehm.peek().filter(({ shelf }) => shelf !== "library");
  return [
    ...(await incomingPassages(name, shipped)),
    ...(await passagesToFormerName(editor)),
    ...passagesTo(name, name, editor.document.meta.peek().passages),
  ];
}
