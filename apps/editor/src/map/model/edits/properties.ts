import { ELEMENT_TYPES, type Element, type Meta, type Passage } from "@gridcade/eggmap";
import { homeZ, MAX_ELEMENTS, metaFault } from "@gridcade/eggmap/internal";
import { cellAt } from "@gridcade/grid-collision";
import type { Cell } from "../area.js";
import { Refusal } from "../refusal.js";
import type { WorkingMap } from "../working-map.js";

export type Properties = Partial<Pick<Element, "z" | "blocking" | "type">>;
export type Settings = Pick<Meta, "title" | "titles" | "quotas" | "timings">;

function changed(working: WorkingMap, index: number, change: Properties): Element {
  const element = working.element(index);
  const { type = element.type } = change;
  const retyped = type !== element.type && type !== "decor";
  const { z = retyped ? homeZ(type) : element.z, blocking = retyped ? type !== "rail" : element.blocking } = change;
  if (!ELEMENT_TYPES.includes(type)) throw new Refusal("bad-value", `there is no type "${type}"`);
  if (z === undefined || !working.grid.layers[z]) throw new Refusal("bad-value", `a Z-index is from 0 to 10, not ${z}`);
  return { ...element, type, z, blocking };
}

/** Each cell where an element is off a layer, with the layer that it is on. */
function forEachOff(
  { grid }: WorkingMap,
  element: number,
  home: number,
  visit: (z: number, cell: number) => void,
): void {
  for (const [z, layer] of grid.layers.entries()) {
    if (z === home || !grid.used[z]) continue;
    for (let cell = 0; cell < layer.length; cell++) if (layer[cell] === element) visit(z, cell);
  }
}

export function countLaid({ grid }: WorkingMap, elements: readonly number[]): number {
  if (elements.length === 0) return 0;
  const wanted = new Uint8Array(MAX_ELEMENTS);
  for (const element of elements) wanted[element] = 1;
  let count = 0;
  for (const [z, layer] of grid.committed.entries()) {
    if (!grid.used[z]) continue;
    for (let cell = 0; cell < layer.length; cell++) {
      const element = layer[cell] as number;
      if (element >= 0) count += wanted[element] as number;
    }
  }
  return count;
}

/** Setting a Z-index, even the same one, moves all the element's tiles to that layer. */
function movesToOneLayer(working: WorkingMap, element: number, change: Properties, z: number): boolean {
  return change.z !== undefined || z !== working.element(element).z;
}

export function coveredBy(
  working: WorkingMap,
  element: number,
  change: Properties,
): { z: number; moved: number; covered: number; first?: Cell } {
  const { z } = changed(working, element, change);
  let [moved, covered] = [0, 0];
  let first: Cell | undefined;
  if (movesToOneLayer(working, element, change, z)) {
    forEachOff(working, element, z, (_, cell) => {
      moved++;
      const there = working.grid.at(z, cell);
      if (there === -1 || there === element) return;
      covered++;
      first ??= cellAt(working.grid, cell);
    });
  }
  return { z, moved, covered, first };
}

export function setProperties(working: WorkingMap, index: number, change: Properties): void {
  const element = changed(working, index, change);
  if (movesToOneLayer(working, index, change, element.z)) {
    forEachOff(working, index, element.z, (z, cell) => {
      working.grid.set(z, cell, -1);
      working.grid.set(element.z, cell, index);
    });
  }
  const old = working.before.elements[index];
  if (old?.z !== element.z || old.type !== element.type || old.blocking !== element.blocking)
    working.revise({ elements: working.header.elements.with(index, element) });
}

export function checkSettings(meta: Meta): void {
  const fault = metaFault(meta);
  if (fault) throw new Refusal("bad-value", fault);
}

export function configure(working: WorkingMap, settings: Settings): void {
  checkSettings({ ...settings, quotas: settings.quotas?.length ? settings.quotas : undefined });
  const meta: Record<string, unknown> = { ...working.header.meta };
  for (const [key, value] of Object.entries(settings)) {
    const text = JSON.stringify(value) ?? '""';
    if (['""', "[]", "{}"].includes(text)) delete meta[key];
    else meta[key] = JSON.parse(text);
  }
  if (JSON.stringify(meta) !== JSON.stringify(working.header.meta)) working.revise({ meta });
}

/** The target of a cell that has no passage can only be removed. */
export function setTarget(working: WorkingMap, { x, y }: Cell, to: Passage["to"] | undefined): void {
  const passages = working.header.meta.passages ?? [];
  const isHere = (passage: Passage): boolean => passage.x === x && passage.y === y;
  if (!to) {
    working.setPassages(passages.filter((passage) => !isHere(passage)));
    return;
  }
  if (working.passageAt({ x, y }) === undefined)
    throw new Refusal("no-passage", `there is no passage at column ${x}, row ${y}`);
  const target = { ...(to.map && { map: to.map }), x: to.x, y: to.y };
  checkSettings({ passages: [{ x, y, to: target }] });
  const listed = passages.some(isHere) ? passages : [...passages, { x, y, to: target }];
  working.setPassages(listed.map((passage) => (isHere(passage) ? { ...passage, to: target } : passage)));
}
