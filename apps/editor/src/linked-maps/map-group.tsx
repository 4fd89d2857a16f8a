import { printable } from "@gridcade/diagnostics";
import { Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { paintCard } from "../home/card-pictures.js";
import { isOwn, type LibraryEntry } from "../library.js";
import type { Area, Cell, Size } from "../map/model/area.js";
import { words } from "../words/index.js";
import { Arrows } from "./arrows.js";
import { type Group, isBroken, type Link, type MapNode } from "./graph.js";

const MOST_LINKS = 200;
const PICTURE_PIXELS = 480;

type Open = (file: LibraryEntry, cell?: Cell) => void;

export function MapGroup({ group, onOpen }: { group: Group<LibraryEntry>; onOpen: Open }): JSX.Element {
  const t = words().linkedMaps;
  const { maps } = group;
  const links = group.links.slice(0, MOST_LINKS);
  const diagram = useRef<HTMLDivElement>(null);
  const [boxes, setBoxes] = useState<ReadonlyMap<MapNode, Area>>(new Map());
  const [lit, setLit] = useState<Link>();
  useLayoutEffect(() => {
    const element = diagram.current as HTMLElement;
    // By offsets, which the dialog's opening does not scale.
    const observer = new ResizeObserver(() => {
      const pictures = element.querySelectorAll<HTMLElement>(".link-picture > *");
      const boxOf = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): Area => ({
        x: offsetLeft,
        y: offsetTop,
        width: offsetWidth,
        height: offsetHeight,
      });
      setBoxes(new Map(maps.map((node, at) => [node, boxOf(pictures[at] as HTMLElement)])));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [group]);

  return (
    <section class="link-group">
      {links.length === 0 && <h3>{t.alone}</h3>}
      <div ref={diagram} class="link-diagram">
        {maps.map((node) => (
          <MapCard
            key={`${node.file.shelf}/${node.file.name}`}
            node={node}
            links={group.links.filter(({ from }) => from === node)}
            onOpen={onOpen}
          />
        ))}
        <Arrows links={links} boxes={boxes} lit={lit} onOpen={({ from, cell }) => onOpen(from.file, cell)} />
      </div>
      <ul class="link-list">
        {links.map((link, at) => (
          <li
            key={at}
            onPointerEnter={() => setLit(link)}
            onPointerLeave={() => setLit(undefined)}
            onFocusIn={() => setLit(link)}
            onFocusOut={() => setLit(undefined)}
          >
            <LinkRow link={link} onOpen={onOpen} />
          </li>
        ))}
        {group.links.length > MOST_LINKS && <li>{words().passages.more(group.links.length - MOST_LINKS)}</li>}
      </ul>
    </section>
  );
}

function MapCard({ node, links, onOpen }: { node: MapNode<LibraryEntry>; links: Link[]; onOpen: Open }): JSX.Element {
  const t = words().linkedMaps;
  const { file, size } = node;
  const [broken, oneWay] = [links.filter(isBroken).length, links.filter(({ state }) => state === "one-way").length];
  const facts = [!isOwn(file) && t.shipped, !size && t.unreadable, oneWay > 0 && t.oneWayCount(oneWay)];
  return (
    <button type="button" class="file-open link-map" onClick={() => onOpen(file)}>
      <span class="link-picture">{size ? <Picture file={file} size={size} /> : <span />}</span>
      <b>{printable(file.name)}</b>
      <span class="note">{facts.filter(Boolean).join(" · ")}</span>
      {broken > 0 && (
        <span class="faulty">
          <Glyph name="warning" /> {t.brokenCount(broken)}
        </span>
      )}
    </button>
  );
}

/** The canvas has the map's shape, so all of the map is on it. */
function Picture({ file, size: { width, height } }: { file: LibraryEntry; size: Size }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => void paintCard(file, canvas.current as HTMLCanvasElement), [file.hash]);
  const scale = PICTURE_PIXELS / Math.max(width, height);
  return (
    <canvas
      ref={canvas}
      width={Math.ceil(width * scale)}
      height={Math.ceil(height * scale)}
      style={{ "--shape": width / height }}
    />
  );
}

function LinkRow({ link, onOpen }: { link: Link<LibraryEntry>; onOpen: Open }): JSX.Element {
  const t = words().linkedMaps;
  const { from, cell, to, target, state } = link;
  const exit = to && t.exit(printable(target?.file.name ?? to.map ?? ""), to.x, to.y);
  return (
    <>
      <button type="button" class="button small" onClick={() => onOpen(from.file, cell)}>
        {words().passages.one(printable(from.file.name), cell.x, cell.y)}
      </button>
      {to && target?.size ? (
        <button
          type="button"
          class="button small"
          onClick={() => onOpen(target.file, state === "off-map" ? undefined : to)}
        >
          {exit}
        </button>
      ) : (
        <span>{exit}</span>
      )}
      <span class={isBroken(link) ? "faulty" : state}>
        {isBroken(link) && <Glyph name="warning" />} {t.states[state]}
      </span>
    </>
  );
}
