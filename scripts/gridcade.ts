// `pnpm gridcade`: the command from source, with no build. pnpm starts it at the root, wherever it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../packages/cli/src/cli.js");

export {};
