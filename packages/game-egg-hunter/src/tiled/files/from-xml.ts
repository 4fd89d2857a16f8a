import { XmlElement } from "@rgrove/parse-xml";
import { Refusal } from "../findings.js";
import { MAX_DEPTH } from "../limits.js";

type Json = Record<string, unknown>;

const NUMBERS =
  /^(?:id|gid|firstgid|x|y|(?:tile)?(?:width|height)|margin|spacing|columns|opacity|(?:offset|parallax|parallaxorigin)[xy]|rotation|probability)$/;
const FLAGS = /^(?:visible|infinite|hflip|vflip|rotate)$/;
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);
/** Settings of Tiled itself, and the shapes of objects, which are named when they are left out. */
const NO_CONTENT = /^(?:editorsettings|ellipse|capsule|point|polygon|polyline|text)$/;

const childrenOf = ({ children }: XmlElement): XmlElement[] => children.filter((child) => child instanceof XmlElement);

function attributesOf({ attributes }: XmlElement): Json {
  const typed = (name: string, value: string): unknown => {
    if (NUMBERS.test(name)) return Number.isFinite(Number(value)) ? Number(value) : value;
    return FLAGS.test(name) ? value !== "0" && value !== "false" : value;
  };
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, typed(name, value)]));
}

function propertyOf(element: XmlElement): Json {
  const { name, type, value = element.text } = element.attributes;
  return { name, type, value };
}

/** `<tile>` cells have become CSV by now. */
function dataOf(element: XmlElement): Json {
  const { encoding = "csv", compression } = element.attributes;
  const chunks = childrenOf(element).filter(({ name }) => name === "chunk");
  if (chunks.length === 0) return { encoding, compression, data: element.text };
  return { encoding, compression, chunks: chunks.map((chunk) => ({ ...attributesOf(chunk), data: chunk.text })) };
}

function imageOf(element: XmlElement): Json {
  const { source, trans } = element.attributes;
  const embedded = element.text.trim();
  return { image: source || (embedded ? `data:image/png;base64,${embedded}` : undefined), transparentcolor: trans };
}

/** A map or a tileset, in the shape that Tiled gives it in JSON. */
export function fromXml(element: XmlElement, depth = 0): Json {
  // The limit counts groups; the innermost holds a layer, and that its objects.
  if (depth > MAX_DEPTH + 2) throw new Refusal("past-limit", `its elements are nested more than ${MAX_DEPTH} deep`);
  const lists: Record<string, unknown[]> = {};
  const json = attributesOf(element);
  const add = (list: string, item: unknown): void => {
    lists[list] ??= [];
    lists[list].push(item);
  };
  for (const child of childrenOf(element)) {
    const { name } = child;
    const layerType = element.name === "tile" ? undefined : LAYER_TYPES.get(name);
    if (layerType) add("layers", { ...fromXml(child, depth + 1), type: layerType });
    else if (name === "tileset" || name === "tile" || name === "object") add(`${name}s`, fromXml(child, depth + 1));
    else if (name === "properties") for (const each of childrenOf(child)) add("properties", propertyOf(each));
    else if (name === "data") Object.assign(json, dataOf(child));
    else if (name === "image") Object.assign(json, imageOf(child));
    else if (name === "tileoffset" || name === "grid" || name === "transformations") json[name] = attributesOf(child);
    else if (name === "objectgroup") json.objectgroup = {};
    else if (name === "animation" || name === "wangsets") json[name] = childrenOf(child).map(attributesOf);
    else if (name === "terraintypes") json.terrains = childrenOf(child).map(attributesOf);
    else if (!NO_CONTENT.test(name)) add("unknown", name);
  }
  return { ...json, ...lists };
}
