import * as z from "zod";
import { CODES } from "../codes/index.js";

export const CONFIG_VERSION = 1;
const MOST_PATTERNS = 1000;
const LONGEST_PATTERN = 256;

const severity = z.enum(["off", "warning", "error"]);
const severities = z
  .strictObject(
    Object.fromEntries(
      Object.entries(CODES)
        .filter(([, { kind }]) => kind !== "error")
        .map(([code, { cause }]) => [code, severity.optional().describe(cause)]),
    ),
  )
  .describe("By code, what a warning or a finding of --portable becomes. An error of format stays one.");
const patterns = z.array(z.string().min(1).max(LONGEST_PATTERN)).max(MOST_PATTERNS);
const portable = z.boolean().describe("Makes an error of all that the original games would refuse.");

/** `config.schema.json` is written from this, by its test. */
export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(CONFIG_VERSION).optional().describe("The version of this format."),
    ignore: patterns.optional().describe("Files and folders to pass over, as globs from this file's folder."),
    portable: portable.optional(),
    severities: severities.optional(),
    overrides: z
      .array(
        z.strictObject({
          files: patterns.min(1).describe("Globs from this file's folder."),
          portable: portable.optional(),
          severities: severities.optional(),
        }),
      )
      .max(MOST_PATTERNS)
      .optional()
      .describe("Other settings for some files. Of several that match, the last wins."),
  })
  .meta({ title: "gridcade.config.json" });

export type ConfigFile = z.infer<typeof configSchema>;
