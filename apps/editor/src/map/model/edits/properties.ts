import { ELEMENT_TYPES, type Element, type Meta, type Passage } from "@gridcade/eggmap";
import { homeZ, MAX_ELEMENTS, metaFault } from "@gridcade/eggmap/internal";
import { cellAt } from "@gridcade/grid-collision";
import type { Cell } from "../area.js";
import type { Draft } from "../draft.js";
import { Refusal } from "../refusal.js";

export type Properties = Partial<Pick<Element, "z" | "blocking" | "type">>;
export type Settings = Pick<Meta, "title" | "titles" | "quotas" | "timings">;

function changed(draft: Draft, index: number, change: Properties): Element {
  const element = draft.element(index);
  const { type = element.type } = change;
  const retyped = type !== element.type && type !== "decor";
  const { z = retyped ? homeZ(type) : element.z, blocking = retyped ? type !== "rail" : element.blocking } = change;
  if (!ELEMENT_TYPES.includes(type)) throw new Refusal("bad-value", `there is no type "${type}"`);
  if (z === undefined || !draft.grid.layers[z]) throw new Refusal("bad-value", `a Z-index is from 0 to 10, not ${z}`);
  return { ...element, type, z, blocking };
}

/** Each cell where an element is off a layer, with the layer that it is on. */
function forEachOff({ grid }: Draft, element: number, home: number, visit: (z: number, cell: number) => void): void {
  for (const [z, layer] of grid.layers.entries()) {
    if (z === home || !grid.used[z]) continue;
    for (let cell = 0; cell < layer.length; cell++) if (layer[cell] === element) visit(z, cell);
  }
}

export function countLaid({ grid }: Draft, elements: readonly number[]): number {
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

/** Giving an element the Z-index that it has already gathers its strays. */
function gathers(draft: Draft, element: number, change: Properties, z: number): boolean {
  return change.z !== undefined || z !== draft.element(element).z;
}

export function coveredBy(
  draft: Draft,
  element: number,
  change: Properties,
): { z: number; moved: number; covered: number; first?: Cell } {
  const { z } = changed(draft, element, change);
  let [moved, covered] = [0, 0];
  let first: Cell | undefined;
  if (gathers(draft, element, change, z)) {
    forEachOff(draft, element, z, (_, cell) => {
      moved++;
      const there = draft.grid.at(z, cell);
      if (there === -1 || there === element) return;
      covered++;
      first ??= cellAt(draft.grid, cell);
    });
  }
  return { z, moved, covered, first };
}

export function setProperties(draft: Draft, index: number, change: Properties): void {
  const element = changed(draft, index, change);
  if (gathers(draft, index, change, element.z)) {
    forEachOff(draft, index, element.z, (z, cell) => {
      draft.grid.set(z, cell, -1);
      draft.grid.set(element.z, cell, index);
    });
  }
  const old = draft.before.elements[index];
  if (old?.z !== element.z || old.type !== element.type || old.blocking !== element.blocking)
    draft.revise({ elements: draft.facts.elements.with(index, element) });
}

export function checkSettings(meta: Meta): void {
  const fault = metaFault(meta);
  if (fault) throw new Refusal("bad-value", fault);
}

export function configure(draft: Draft, settings: Settings): void {
  checkSettings({ ...settings, quotas: settings.quotas?.length ? settings.quotas : undefined });
  const meta: Record<string, unknown> = { ...draft.facts.meta };
  for (const [key, value] of Object.entries(settings)) {
    const text = JSON.stringify(value) ?? '""';
    if (['""', "[]", "{}"].includes(text)) delete meta[key];
    else meta[key] = JSON.parse(text);
  }
  if (JSON.stringify(meta) !== JSON.stringify(draft.facts.meta)) draft.revise({ meta });
}

/** A stray target, of a cell that has no passage, can only be removed. */
export function setTarget(draft: Draft, { x, y }: Cell, to: Passage["to"] | undefined): void {
  const passages = draft.facts.meta.passages ?? [];
  const isHere = (passage: Passage): boolean => passage.x === x && passage.y === y;
  if (!to) {
    draft.setPassages(passages.filter((passage) => !isHere(passage)));
    return;
  }
  if (draft.passageAt({ x, y }) === undefined)
    throw new Refusal("no-passage", `there is no passage at column ${x}, row ${y}`);
  const target = { ...(to.map && { map: to.map }), x: to.x, y: to.y };
  checkSettings({ passages: [{ x, y, to: target }] });
  const listed = passages.some(isHere) ? passages : [...passages, { x, y, to: target }];
  draft.setPassages(listed.map((passage) => (isHere(passage) ? { ...passage, to: target } : passage)));
}
