import { defineConfig } from "vitest/config";

const TESTS = ["{packages,apps}/*/{src,server}/**/", "scripts/**/"];
/** What a second version of Node is not asked: the pages' code, the trials, and all of our games but their rules. */
const NOT_BY_NODE = [
  "apps/*/src/**",
  "packages/{game-kit,trials,bench}/**",
  "packages/game-{dungeon,egg-hunter,invaders,tower-defense}/src/{art,bot,check,maps,sound,view}/**",
];

export default defineConfig({
  ssr: { resolve: { conditions: ["@gridcade/source", "node"] } },
  test: {
    // Only a guard against a hang: speed is measured by `pnpm bench`, never by a test.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: TESTS.map((folder) => `${folder}*.test.ts`),
          exclude: ["**/*{tarball,.built,.slow}.test.ts", ...(process.env.GRIDCADE_OTHER_NODE ? NOT_BY_NODE : [])],
        },
      },
      {
        extends: true,
        // These need the build. Most use a published package's tarball from a folder outside the repo.
        test: {
          name: "packages",
          include: ["packages/*/tarball.test.ts", "scripts/**/*.tarball.test.ts", "packages/*/src/**/*.built.test.ts"],
          globalSetup: "scripts/testing/tarballs.ts",
        },
      },
      {
        extends: true,
        // These are slow and seldom break: most need git, Tiled or Redis.
        test: { name: "slow", include: TESTS.map((folder) => `${folder}*.slow.test.ts`) },
      },
    ],
  },
});
