// `pnpm gridcade`: the command from source, with no build. pnpm starts it at the root, wherever it was typed.
import spawn from "cross-spawn";

// A new project is given the built libraries.
if (process.argv[2] === "new") {
  console.error("Building the libraries…");
  const { status, stdout, stderr } = spawn.sync("turbo", ["run", "build", "--filter=@gridcade/cli"], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`the build failed:\n${stdout}${stderr}`);
}
process.chdir(process.env.INIT_CWD ?? ".");
await import("../packages/cli/src/cli.js");
