import type { Options } from "tsup";

/** The build that the libraries share: ESM, CJS and types, for any JavaScript runtime. */
export const library: Options = {
  // The internal entry points are for the other grid packages. They can change in any release,
  // which is safe because the packages depend on each other at one exact version.
  entry: ["src/index.ts", "src/internal{,/*}.ts"],
  // Gives all entry points the same classes, in CJS as well as in ESM.
  splitting: true,
  // Drops the bare imports of chunks, which make a user's bundler warn.
  treeshake: { moduleSideEffects: false },
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  dts: true,
  clean: true,
};
