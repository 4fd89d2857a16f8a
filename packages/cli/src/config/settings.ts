import type { Severities } from "@gridcade/diagnostics";

/** What a project asks for one file. `checkLevel` and `checkMap` take `portable` and `severities` as options. */
export interface Settings {
  readonly ignored: boolean;
  readonly portable: boolean;
  readonly severities: Severities;
}

export type Config = (path: string) => Settings;
