// Small LDtk projects, with the members that the reader looks at.

/** Tiles of 8 px, four by two, in `art/rock.png`. */
export const ROCK = {
  uid: 1,
  identifier: "Rock",
  relPath: "art/rock.png",
  pxWid: 32,
  pxHei: 16,
  __cWid: 4,
  __cHei: 2,
  tileGridSize: 8,
};
export const ICONS = { ...ROCK, uid: 2, identifier: "Icons", relPath: null, embedAtlas: "LdtkIcons" };

const WALLS = {
  uid: 10,
  intGridValues: [
    { value: 2, identifier: null, color: "#0000FF", groupUid: 0 },
    { value: 1, identifier: "Wall", color: "#FF0000", groupUid: 7 },
  ],
  intGridValuesGroups: [{ uid: 7, identifier: "Solid" }],
};

export const tile = (column: number, row: number, t: number, more: object = {}): object => ({
  px: [8 * column, 8 * row],
  t,
  f: 0,
  ...more,
});

/** Three cells by two. */
export const layer = (type: string, more: object = {}): object => ({
  __identifier: type,
  __type: type,
  __cWid: 3,
  __cHei: 2,
  __gridSize: 8,
  __tilesetDefUid: type === "Tiles" || type === "AutoLayer" ? 1 : null,
  layerDefUid: 10,
  ...more,
});

export const entity = (more: object = {}): object => ({
  __identifier: "Hero",
  iid: "e1",
  defUid: 20,
  px: [12, 16],
  width: 8,
  height: 8,
  ...more,
});

export const level = (identifier: string, layerInstances: object[] | null, more: object = {}): object => ({
  identifier,
  iid: `iid-${identifier}`,
  pxWid: 24,
  pxHei: 16,
  layerInstances,
  ...more,
});

export const project = (levels: object[], more: object = {}, defs: object = {}): string =>
  JSON.stringify(
    {
      jsonVersion: "1.5.3",
      defs: { layers: [WALLS], entities: [{ uid: 20 }], tilesets: [ROCK, ICONS], ...defs },
      levels,
      ...more,
    },
    null,
    "\t",
  );
