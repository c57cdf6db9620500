import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    main: "src/main.ts",
    "making-probe": "src/making-probe.ts",
    "memory-probe": "src/memory-probe.ts",
    "search-probe": "test/search-probe.ts",
  },
  format: "esm",
  target: "node20",
  clean: true,
});
