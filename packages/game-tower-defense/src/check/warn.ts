import type { LevelFinding } from "@gridcade/tdl-parser";

export type Warn = (finding: Omit<LevelFinding, "severity"> & { readonly unwinnable?: boolean }) => void;
