import { join } from "node:path";
import { defineConfig, type TestUserConfig } from "vitest/config";
import { embedViewerInTests } from "./packages/grid-io/embed-viewer.ts";

/** By `--mode`. The default needs only Node, `browser` needs Chromium, and `slow` compilers. */
const SUITES: Record<string, TestUserConfig> = {
  test: { include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"] },
  slow: { include: ["{packages,apps}/*/test/**/*.slow.ts", "test/*.slow.ts"] },
  browser: { include: ["apps/docs/test/*.browser.ts"], globalSetup: "apps/docs/test/setup.ts" },
};

export default defineConfig(({ mode }) => ({
  plugins: [embedViewerInTests],
  resolve: {
    // Tests read the libraries' sources, so a failure points at a line that can be edited.
    alias: [
      {
        find: /^@grid\/([a-z-]+)(\/internal.*)?$/,
        replacement: join(import.meta.dirname, "packages/$1/src$2"),
      },
    ],
  },
  test: {
    ...SUITES[mode],
    // These only stop a hang. No test measures speed.
    testTimeout: 600_000,
    hookTimeout: 300_000,
  },
}));
