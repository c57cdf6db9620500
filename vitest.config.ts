import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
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
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    // These only stop a hang. No test measures speed.
    testTimeout: 600_000,
    hookTimeout: 300_000,
  },
});
