import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    // These only stop a hang. No test measures speed.
    testTimeout: 600_000,
    hookTimeout: 300_000,
  },
});
