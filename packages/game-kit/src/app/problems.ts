import type { Diagnostic } from "@gridcade/diagnostics";

export interface FileProblems {
  readonly name: string;
  /** The file's text, for code frames. */
  readonly source?: string;
  readonly diagnostics: readonly Diagnostic[];
}

export function refusal(name: string, code: string, message: string): FileProblems {
  return { name, diagnostics: [{ severity: "error", code, message }] };
}

export function unreadable(name: string, cause: unknown): FileProblems {
  return refusal(name, "unreadable", `the file could not be read${cause instanceof Error ? `: ${cause.message}` : ""}`);
}

/** Opens the files one after another and lists those at fault. One that throws stops no other. */
export async function openEach(
  files: readonly File[],
  open: (file: File) => Promise<FileProblems | undefined>,
): Promise<FileProblems[]> {
  const faults: FileProblems[] = [];
  for (const file of files) {
    const fault = await open(file).catch((error) => unreadable(file.name, error));
    if (fault) faults.push(fault);
  }
  return faults;
}
