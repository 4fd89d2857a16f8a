import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@gridcade/source", "node"] } },
  test: {
    // Only a guard against a hang: speed is measured by `pnpm bench`, never by a test.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages,apps}/*/src/**/*.test.ts", "scripts/**/*.test.ts"],
          exclude: ["**/*tarball.test.ts"],
        },
      },
      {
        extends: true,
        // These pack each published package and use it from a folder outside the repo.
        test: {
          name: "packages",
          include: ["packages/*/tarball.test.ts", "scripts/**/*.tarball.test.ts"],
          fileParallelism: false,
        },
      },
    ],
  },
});
