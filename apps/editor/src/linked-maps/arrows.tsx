import type { JSX } from "preact";
import { clamp } from "../clamp.js";
import type { Area, Cell as Point } from "../map/model/area.js";
import { isBroken, type Link, type MapNode } from "./graph.js";

/** In CSS pixels. */
const HEAD = 11;
const STUB = 26;
/** An arrow stops short of its exit, where the dot of the way back often is. */
const GAP = 9;

interface ArrowsProps<Of extends Link> {
  readonly links: readonly Of[];
  /** Where each map's picture is. */
  readonly boxes: ReadonlyMap<MapNode, Area>;
  readonly lit?: Link;
  readonly onOpen: (link: Of) => void;
}

function pointOn(
  boxes: ReadonlyMap<MapNode, Area>,
  node: MapNode | undefined,
  cell: Point | undefined,
): Point | undefined {
  const box = node && boxes.get(node);
  if (!box || !node.size || !cell) return undefined;
  const share = (at: number, side: number): number => clamp((at + 0.5) / side, 0, 1);
  return {
    x: box.x + box.width * share(cell.x, node.size.width),
    y: box.y + box.height * share(cell.y, node.size.height),
  };
}

/** It bends to its left, so that the way there and the way back part. A broken one ends in a cross. */
function pathsOf(from: Point, exit: Point, broken: boolean): { line: string; end: string } {
  const [across, down] = [exit.x - from.x, exit.y - from.y];
  const length = Math.hypot(across, down) || 1;
  const bend = Math.min(0.25, 36 / length);
  const middle = { x: from.x + across / 2 + down * bend, y: from.y + down / 2 - across * bend };
  const angle = Math.atan2(exit.y - middle.y, exit.x - middle.x);
  const gap = broken ? 0 : Math.min(GAP, length / 4);
  const to = { x: exit.x - gap * Math.cos(angle), y: exit.y - gap * Math.sin(angle) };
  const barb = (by: number): string => `${to.x - HEAD * Math.cos(angle + by)} ${to.y - HEAD * Math.sin(angle + by)}`;
  return {
    line: `M${from.x} ${from.y}Q${middle.x} ${middle.y} ${to.x} ${to.y}`,
    end: broken ? `M${to.x - 6} ${to.y - 6}l12 12m0 -12l-12 12` : `M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`,
  };
}

/** From each passage's cell to its exit's. The list under it says the same in words, and is the keyboard's way. */
export function Arrows<Of extends Link>({ links, boxes, lit, onOpen }: ArrowsProps<Of>): JSX.Element {
  return (
    <svg class={`link-arrows ${lit ? "with-lit" : ""}`} aria-hidden="true">
      {links.map((link, at) => {
        const from = pointOn(boxes, link.from, link.cell);
        if (!from) return null;
        const to = pointOn(boxes, link.target, link.to) ?? { x: from.x, y: from.y - STUB };
        const { line, end } = pathsOf(from, to, isBroken(link));
        return (
          <g key={at} class={`${isBroken(link) ? "broken" : link.state} ${link === lit ? "lit" : ""}`}>
            <path class="edge" d={line + end} />
            <path class="line" d={line} />
            <path d={end} />
            {/* biome-ignore lint/a11y/noStaticElementInteractions: the list has a button for it */}
            <circle cx={from.x} cy={from.y} r={5} onClick={() => onOpen(link)} />
          </g>
        );
      })}
    </svg>
  );
}
