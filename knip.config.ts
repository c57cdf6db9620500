import type { KnipConfig } from "knip";
import { expectedRootManifest, manifestOf } from "./scripts/workspace.mjs";

const TESTS = "test/**/*.{test,slow,browser}.ts";

export default {
  // Knip cannot read a typedoc plugin that is a function.
  typedoc: false,
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignore: ["**/contest*/solution.js", "examples/**", "test/compatibility/**"],
  // The public surface is for users, and has its reports.
  ignoreIssues: { "packages/*/src/index.ts": ["exports", "types"] },
  workspaces: {
    ".": {
      entry: ["scripts/*.mjs", TESTS],
      // Those that a git install needs, and the programs that scripts and tests start.
      ignoreDependencies: [
        ...Object.keys(expectedRootManifest().dependencies),
        "@arethetypeswrong/cli",
        "pnpm",
        "publint",
        // An alias in vitest.config.ts gives these to the tests.
        /^@grid\//,
      ],
    },
    "packages/*": {
      entry: [TESTS],
      // An internal entry point must export only what another package imports. Knip gets from a
      // build back to its source by the `outDir` in tsconfig.json.
      includeEntryExports: true,
    },
    "packages/cli": {
      entry: [TESTS],
      // The runner is bundled in, and what it depends on is installed with the command.
      ignoreDependencies: Object.keys(manifestOf("runner").dependencies ?? {}).filter(
        (name) => !name.startsWith("@grid/") && name in { ...manifestOf("cli").dependencies },
      ),
    },
    "apps/bench": {
      ignoreDependencies: ["@grid/cli"],
    },
    "apps/docs": {
      entry: [
        TESTS,
        "test/setup.ts",
        "typedoc.config.mjs",
        "problems/*.paths.ts",
        ".vitepress/theme/langs.ts",
      ],
      // Knip takes the last two for Node's own modules.
      ignoreDependencies: [/^typedoc-/, "buffer", "events"],
    },
  },
} satisfies KnipConfig;
