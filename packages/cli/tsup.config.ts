import { cpSync, readFileSync, writeFileSync } from "node:fs";
import type { Options } from "tsup";

const LICENSES = [
  "node_modules/commander/LICENSE",
  "node_modules/p-map/license",
  "../runner/node_modules/env-paths/license",
  "../grid-io/node_modules/@exodus/bytes/LICENSE",
  "../grid-io/node_modules/pure-rand/LICENSE",
];

// As CJS, which starts faster than ESM.
export default {
  entry: { grid: "src/grid.ts", spawner: "../runner/src/spawner.ts" },
  format: ["cjs"],
  target: "node20",
  clean: true,
  minify: true,
  removeNodeProtocol: false,
  async onSuccess() {
    const licenses = LICENSES.map((path) => readFileSync(path, "utf8"));
    writeFileSync("dist/LICENSES.txt", licenses.join("\n"));
    cpSync("../runner/runtime", "dist/runtime", { recursive: true });
    cpSync("../judge/src", "dist/assets", {
      recursive: true,
      filter: (path) => !path.endsWith(".ts"),
    });
  },
} satisfies Options;
