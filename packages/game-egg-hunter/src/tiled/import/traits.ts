import { ELEMENT_TYPES, type ElementType } from "@gridcade/eggmap";
import { type Property, quoted } from "@gridcade/tilemap/internal";
import { type Findings, Refusal } from "../findings.js";
import { TOP_Z } from "../limits.js";

/** What a tile, a tileset, a layer or an object says of the elements that come of it. */
export interface Traits {
  type?: ElementType;
  blocking?: boolean;
  z?: number;
}

export interface Described {
  readonly class?: string;
  readonly properties?: readonly Property[];
  readonly unknown?: readonly string[];
  readonly unread?: readonly string[];
}

export interface Place {
  readonly place: string;
  /** Which of its tiles or objects. */
  readonly detail?: string;
}

const MAX_NAMED = 5;
const BLOCKS = /^(?:blocking|blocks|blocked|solid|collides|collidable|collision)$/;
const YES = /^(?:true|1|yes)$/i;
const NO = /^(?:false|0|no)$/i;

const written = (value: unknown): string => (typeof value === "object" ? "" : String(value).trim());
const typeNamed = (name: unknown): ElementType | undefined =>
  ELEMENT_TYPES.find((type) => type === written(name).toLowerCase());

function wrong({ name, value }: Property, { place, detail }: Place, expected: string): Refusal {
  const where = `${place}${detail ? `, ${detail}` : ""}, property ${quoted(name)}`;
  return new Refusal("bad-property", `${where}: it is ${quoted(value)}, and should be ${expected}`);
}

export function wholeProperty(owner: Described, name: string, at: Place, min: number, max: number): number | undefined {
  const property = owner.properties?.find((each) => each.name === name);
  if (!property) return undefined;
  const value = Number(written(property.value) || Number.NaN);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw wrong(property, at, `a whole number from ${min} to ${max}`);
}

/** Names what is of no use to a map. `isKnown` picks the properties that the caller reads. */
export function leaveOut(owner: Described, at: Place, findings: Findings, isKnown: (name: string) => boolean): void {
  const { place, detail } = at;
  for (const { name } of owner.properties ?? []) {
    if (!isKnown(name)) findings.warn("property-left-out", place, `the property ${quoted(name)} is left out`, detail);
  }
  if (owner.class) findings.warn("property-left-out", place, `the class ${quoted(owner.class)} is left out`, detail);
  for (const name of owner.unknown ?? [])
    findings.warn("unknown-left-out", place, `the XML element ${quoted(name)} is unknown, and left out`, detail);
  const { unread = [] } = owner;
  if (unread.length === 0) return;
  const more = unread.length > MAX_NAMED ? `, and ${unread.length - MAX_NAMED} more` : "";
  const names = unread.slice(0, MAX_NAMED).map(quoted).join(", ");
  findings.warn("unknown-left-out", place, `unknown attributes are left out: ${names}${more}`, detail);
}

/** Other games use the same names in other ways, so a value that means nothing here is left out, not refused. */
export function readTraits(owner: Described, at: Place, findings: Findings, others: readonly string[] = []): Traits {
  const traits: Traits = {};
  const read = new Set(others);
  const unusable = ({ name, value }: Property, expected: string): void => {
    const message = `the property ${quoted(name)} is left out: it is ${quoted(value)}, not ${expected}`;
    findings.warn("property-left-out", at.place, message, at.detail);
  };
  for (const property of owner.properties ?? []) {
    const name = property.name.toLowerCase().replace(/[\s_-]/g, "");
    const value = written(property.value);
    if (name === "type" || name === "elementtype") {
      const type = typeNamed(value);
      if (type) traits.type = type;
      else unusable(property, `one of ${ELEMENT_TYPES.join(", ")}`);
    } else if (name === "z" || name === "zindex") {
      if (/^\d+$/.test(value) && Number(value) <= TOP_Z) traits.z = Number(value);
      else unusable(property, `a Z-index from 0 to ${TOP_Z}`);
    } else if (BLOCKS.test(name) || name === "walkable" || name === "passable") {
      if (YES.test(value) || NO.test(value)) traits.blocking = YES.test(value) === BLOCKS.test(name);
      else unusable(property, "true or false");
    } else continue;
    read.add(property.name);
  }
  // Our export gives every tile a type, so a class that someone then sets must win over "decor".
  const named = typeNamed(owner.class);
  if (named && (traits.type ?? "decor") === "decor") traits.type = named;
  const unused = named && named === traits.type ? undefined : owner.class;
  leaveOut({ ...owner, class: unused }, at, findings, (name) => read.has(name));
  return traits;
}
