// The maps in a link. One that the site has goes by its fingerprint, since its pictures alone would fill a link.
import { filesOf, type MapFile, MOST_MAPS, type Setup, setupFor } from "@gridcade/game-egg-hunter/rules";
import * as z from "zod";

export interface SiteMap {
  readonly fingerprint: string;
  readonly bytes: Uint8Array;
}

const packedSchema = z.looseObject({
  maps: z
    .array(z.object({ name: z.string(), file: z.string().optional(), site: z.string().optional() }))
    .max(MOST_MAPS),
});

export function packMaps(setup: Setup, siteMaps: readonly SiteMap[]): unknown {
  const isSame = ({ bytes }: MapFile, { bytes: other }: SiteMap): boolean =>
    bytes.length === other.length && bytes.every((byte, at) => byte === other[at]);
  const maps = filesOf(setup).map((file, at) => {
    const site = siteMaps.find((each) => isSame(file, each))?.fingerprint;
    return site ? { name: file.name, site } : setup.maps[at];
  });
  return { ...setup, maps };
}

/** The kit checks what it gives against the game's schema. @throws Error if the site lacks a map. */
export function unpackMaps(packed: unknown, siteMaps: readonly SiteMap[]): Setup {
  const setup = packedSchema.safeParse(packed).data;
  if (!setup) throw new Error("its list of maps is damaged");
  const maps = setup.maps.map(({ name, file, site }) => {
    if (file !== undefined) return { name, file };
    const bytes = siteMaps.find(({ fingerprint }) => fingerprint === site)?.bytes;
    if (!bytes) throw new Error(`it needs ${name} as the sender's site has it, and this one has no such map`);
    return setupFor([{ name, bytes }]).maps[0];
  });
  return { ...setup, maps } as Setup;
}
