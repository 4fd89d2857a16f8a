import type { Property } from "@gridcade/tilemap/internal";

/** What we write, in the shape of Tiled's JSON. Plain values become attributes in XML. */
export interface Written {
  readonly attributes: Record<string, string | number>;
  readonly properties: readonly Property[];
}
export interface WrittenMap extends Written {
  readonly tileset: Written & {
    readonly image: { readonly source: string; readonly width: number; readonly height: number };
    readonly tiles: readonly Written[];
  };
  /** Each has its cells as rows of CSV, or as base64 of zlib. */
  readonly layers: readonly (Written & { readonly data: string; readonly packed: boolean })[];
}

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function attributesOf(attributes: object): string {
  const escaped = (value: unknown): string =>
    String(value).replace(/[&<>"\n]/g, (sign) => ESCAPES[sign] ?? `&#${sign.charCodeAt(0)};`);
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join("");
}

function element(name: string, depth: number, { attributes, properties }: Written, content: string[] = []): string {
  const indent = " ".repeat(depth);
  const listed = properties.map((property) => `${indent}  <property${attributesOf(property)}/>`);
  return [
    `${indent}<${name}${attributesOf(attributes)}>`,
    ...(listed.length > 0 ? [`${indent} <properties>`, ...listed, `${indent} </properties>`] : []),
    ...content,
    `${indent}</${name}>`,
  ].join("\n");
}

export function toXml(map: WrittenMap): string {
  const { tileset, layers } = map;
  const tiles = tileset.tiles.map((tile) => element("tile", 2, tile));
  const content = [
    element("tileset", 1, tileset, [`  <image${attributesOf(tileset.image)}/>`, ...tiles]),
    ...layers.map((layer) => {
      const encoding = layer.packed ? 'encoding="base64" compression="zlib"' : 'encoding="csv"';
      return element("layer", 1, layer, [`  <data ${encoding}>`, layer.data, "</data>"]);
    }),
  ];
  const root = { ...map, attributes: { ...map.attributes, infinite: 0 } };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("map", 0, root, content)}\n`;
}

export function toJson(map: WrittenMap): string {
  const { tileset, layers } = map;
  const plain = ({ attributes, properties }: Written): object => ({ ...attributes, properties });
  const { source: image, width: imagewidth, height: imageheight } = tileset.image;
  const head = {
    type: "map",
    ...plain(map),
    infinite: false,
    tilesets: [
      { ...plain(tileset), image, imagewidth, imageheight, margin: 0, spacing: 0, tiles: tileset.tiles.map(plain) },
    ],
  };
  /** Left open for one more key, which is laid out by hand: a row of cells a line makes a readable diff. */
  const opened = (value: object): string => `${JSON.stringify(value, undefined, 1).slice(0, -2)},\n`;
  const written = layers.map((layer) => {
    const encoding = layer.packed && { encoding: "base64", compression: "zlib" };
    const start = opened({ type: "tilelayer", ...plain(layer), x: 0, y: 0, opacity: 1, visible: true, ...encoding });
    return `${start} "data": ${layer.packed ? `"${layer.data}"` : `[\n${layer.data}\n ]`}\n}`;
  });
  return `${opened(head)} "layers": [${written.join(", ")}]\n}\n`;
}
