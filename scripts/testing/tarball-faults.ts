import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { tarballOf } from "./tarballs.js";

/** What publint and are-the-types-wrong object to in a package's tarball. */
export async function faultsOfTarball(name: string): Promise<object[]> {
  const bytes = new Uint8Array(readFileSync(tarballOf(name)));
  const { messages } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const analysis = await checkPackage(createPackageFromTarballData(bytes), { excludeEntrypoints: [/\.css$/] });
  return [...messages, ...(analysis.types ? analysis.problems : [])];
}
