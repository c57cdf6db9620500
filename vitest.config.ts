import { join } from "node:path";
import {
  defaultExclude,
  defineConfig,
  type TestUserConfig,
  type ViteUserConfig,
} from "vitest/config";
import { embedViewerInTests } from "./packages/picture/embed-viewer.ts";
import { IMPORTED } from "./scripts/workspace.mjs";

function configWith(test: TestUserConfig): ViteUserConfig {
  return {
    plugins: [embedViewerInTests],
    resolve: {
      // The tests at the root belong to no package that depends on the libraries.
      alias: [
        {
          find: new RegExp(`^@grid/(${IMPORTED.join("|")})$`),
          replacement: join(import.meta.dirname, "packages/$1/dist/index.js"),
        },
      ],
    },
    test: {
      setupFiles: "test/support/setup.ts",
      // Node runs the builds as they are, which is much faster than through Vite.
      server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
      // Extra certificates would triple the time that each Node process takes to start.
      // The command remarks on a PYTHONPATH, where the sandbox leaves it out.
      env: { NODE_EXTRA_CA_CERTS: "", PYTHONPATH: "" },
      // These only stop a hang. No test measures speed.
      testTimeout: 600_000,
      hookTimeout: 300_000,
      ...test,
    },
  };
}

/**
 * Files run side by side, except `*.alone.KIND.ts`, which load the machine on purpose or need a quiet
 * one. Those follow, one at a time.
 */
function projectsOf(kind: string): ViteUserConfig[] {
  const filesEndingIn = (ending: string): string[] => [
    `{packages,apps}/*/test/**/*.${ending}.ts`,
    `test/*.${ending}.ts`,
  ];
  const alone = filesEndingIn(`alone.${kind}`);
  return [
    configWith({
      name: "together",
      include: filesEndingIn(kind),
      exclude: [...defaultExclude, ...alone],
      maxWorkers: "100%",
      sequence: { groupOrder: 1 },
    }),
    configWith({ name: "alone", include: alone, maxWorkers: 1, sequence: { groupOrder: 2 } }),
  ];
}

const SCRATCH = "test/support/scratch.ts";

/** By `--mode`. The default needs only Node, `browser` needs Chromium, and `slow` compilers. */
const SUITES: Record<string, ViteUserConfig> = {
  test: configWith({
    globalSetup: SCRATCH,
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    pool: "threads",
    maxWorkers: "100%",
    // Files share a worker's modules, so one that mocks a module belongs with the slow tests.
    isolate: false,
    unstubGlobals: true,
  }),
  slow: { test: { globalSetup: SCRATCH, projects: projectsOf("slow") } },
  browser: { test: { globalSetup: "apps/docs/test/setup.ts", projects: projectsOf("browser") } },
};

export default defineConfig(({ mode }) => SUITES[mode] ?? SUITES.test);
