import { XmlElement } from "@rgrove/parse-xml";
import { MAX_DEPTH } from "../limits.js";
import { Refusal } from "../reading/refusal.js";

type Json = Record<string, unknown>;

/** Where in the text each object's element starts. */
export type Starts = Map<unknown, number>;

const NUMBERS =
  /^(?:(?:tile)?(?:id|width|height)|gid|firstgid|x|y|margin|spacing|columns|tilecount|opacity|(?:offset|parallax|parallaxorigin|skew)[xy]|rotation|probability|duration|hexsidelength|pixelsize)$/;
const FLAGS = /^(?:visible|infinite|hflip|vflip|rotate|repeat[xy]|wrap|bold|italic|underline|strikeout)$/;
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

const childrenOf = ({ children }: XmlElement): XmlElement[] => children.filter((child) => child instanceof XmlElement);
/** What is no number stays text, for the check to name. */
const numberOf = (text: string): unknown => (Number.isFinite(Number(text)) ? Number(text) : text);
const flagOf = (text: string): boolean => text !== "0" && text !== "false";

function attributesOf({ attributes, start }: XmlElement, starts: Starts): Json {
  const typed = (name: string, value: string): unknown =>
    NUMBERS.test(name) ? numberOf(value) : FLAGS.test(name) ? flagOf(value) : value;
  const json = Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, typed(name, value)]));
  starts.set(json, start);
  return json;
}

/** A class's members have lost their types in JSON, but for numbers and flags. */
function memberOf({ type, value }: Json): unknown {
  if (typeof value !== "string") return value;
  return type === "bool" ? flagOf(value) : /^(?:int|float|object)$/.test(String(type)) ? numberOf(value) : value;
}

function propertyOf(element: XmlElement, starts: Starts, depth = 0): Json {
  if (depth > MAX_DEPTH) throw new Refusal("past-limit", `its properties are nested more than ${MAX_DEPTH} deep`);
  const { name, type, value } = element.attributes;
  const within = (parent: XmlElement): Json[] => childrenOf(parent).map((each) => propertyOf(each, starts, depth + 1));
  const json: Json = { name, type };
  starts.set(json, element.start);
  if (type === "list") json.value = within(element);
  else if (type === "class") {
    const members = childrenOf(element).flatMap(within);
    json.value = Object.fromEntries(members.map((member) => [member.name, memberOf(member)]));
  } else json.value = value ?? element.text;
  return json;
}

/** `<tile>` cells have become CSV by now. */
function dataOf(element: XmlElement, starts: Starts): Json {
  const { encoding = "csv", compression } = element.attributes;
  const chunks = childrenOf(element)
    .filter(({ name }) => name === "chunk")
    .map((chunk) => Object.assign(attributesOf(chunk, starts), { data: chunk.text }));
  return chunks.length === 0 ? { encoding, compression, data: element.text } : { encoding, compression, chunks };
}

function imageOf(element: XmlElement, starts: Starts): Json {
  const { source, trans, width, height } = attributesOf(element, starts);
  const embedded = element.text.trim();
  const image = source || (embedded ? `data:image/png;base64,${embedded}` : undefined);
  return { image, transparentcolor: trans, imagewidth: width, imageheight: height };
}

function pointsOf({ attributes: { points = "" } }: XmlElement): Json[] {
  const pairs = points.split(/\s+/).filter(Boolean);
  return pairs.map((pair) => pair.split(",").map(numberOf)).map(([x, y]) => ({ x, y }));
}

/** A map, a tileset or a template, in the shape that Tiled gives it in JSON. `unknown` lists other elements. */
export function fromXml(element: XmlElement, starts: Starts, depth = 0): Json {
  // The limit counts groups; the innermost holds a layer, and that its objects.
  if (depth > MAX_DEPTH + 2) throw new Refusal("past-limit", `its elements are nested more than ${MAX_DEPTH} deep`);
  const lists: Record<string, unknown[]> = {};
  const json = attributesOf(element, starts);
  const add = (list: string, item: unknown): void => {
    lists[list] ??= [];
    lists[list].push(item);
  };
  const whole = (child: XmlElement): Json => fromXml(child, starts, depth + 1);
  const plain = (child: XmlElement): Json => attributesOf(child, starts);
  for (const child of childrenOf(element)) {
    const { name } = child;
    const layerType = element.name === "tile" ? undefined : LAYER_TYPES.get(name);
    if (layerType) add("layers", Object.assign(whole(child), { type: layerType }));
    else if (name === "objectgroup" || (element.name === "template" && /^(?:tileset|object)$/.test(name)))
      json[name] = whole(child);
    else if (name === "tileset" || name === "tile" || name === "object") add(`${name}s`, whole(child));
    else if (name === "properties") for (const each of childrenOf(child)) add("properties", propertyOf(each, starts));
    else if (name === "data") Object.assign(json, dataOf(child, starts));
    else if (name === "image") Object.assign(json, imageOf(child, starts));
    else if (name === "tileoffset" || name === "grid" || name === "transformations") json[name] = plain(child);
    else if (name === "animation" || name === "wangsets") json[name] = childrenOf(child).map(plain);
    else if (name === "terraintypes") json.terrains = childrenOf(child).map(plain);
    else if (name === "ellipse" || name === "capsule" || name === "point") json[name] = true;
    else if (name === "polygon" || name === "polyline") json[name] = pointsOf(child);
    else if (name === "text") json.text = Object.assign(plain(child), { text: child.text });
    else if (name !== "editorsettings") add("unknown", name);
  }
  return Object.assign(json, lists);
}
