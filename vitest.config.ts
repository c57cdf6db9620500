import { join } from "node:path";
import { defineConfig, type TestUserConfig } from "vitest/config";
import { embedViewerInTests } from "./packages/picture/embed-viewer.ts";
import { IMPORTED } from "./scripts/workspace.mjs";

/** By `--mode`. The default needs only Node, `browser` needs Chromium, and `slow` compilers. */
const SUITES: Record<string, TestUserConfig> = {
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    pool: "threads",
    maxWorkers: "100%",
    // Files share a worker's modules, so one that mocks a module belongs with the slow tests.
    isolate: false,
    unstubGlobals: true,
  },
  slow: { include: ["{packages,apps}/*/test/**/*.slow.ts", "test/*.slow.ts"] },
  browser: { include: ["apps/docs/test/*.browser.ts"], globalSetup: "apps/docs/test/setup.ts" },
};

export default defineConfig(({ mode }) => ({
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
    globalSetup: "test/support/scratch.ts",
    ...SUITES[mode],
    setupFiles: "test/support/setup.ts",
    // Node runs the builds as they are, which is much faster than through Vite.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    // Extra certificates would triple the time that each Node process takes to start.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // These only stop a hang. No test measures speed.
    testTimeout: 600_000,
    hookTimeout: 300_000,
  },
}));
