import { cpSync, readFileSync, rmSync } from "node:fs";
import type { Options } from "tsup";

const pureRandLicense = readFileSync("../grid-io/node_modules/pure-rand/LICENSE", "utf8");

// Loading code is most of what `grid solve` costs. So the libraries are bundled in, as CJS, which
// starts faster than ESM, and the entry point leaves out what only the other commands need.
const bundle: Options = {
  format: ["cjs"],
  target: "node20",
};

export default [
  {
    ...bundle,
    entry: ["src/grid.ts"],
    esbuildOptions(options) {
      // A real import() would start the ESM loader.
      options.supported = { "dynamic-import": false };
    },
    esbuildPlugins: [
      {
        name: "program-stays-apart",
        setup(build) {
          build.onResolve({ filter: /^\.\/program$/ }, () => ({
            path: "./program.cjs",
            external: true,
          }));
        },
      },
    ],
    minify: true,
  },
  {
    ...bundle,
    entry: ["src/program.ts"],
    async onSuccess() {
      rmSync("dist/assets", { recursive: true, force: true });
      cpSync("assets", "dist/assets", { recursive: true });
    },
    footer: { js: `/*! This file includes pure-rand, under this license:\n\n${pureRandLicense}*/` },
  },
] satisfies Options[];
