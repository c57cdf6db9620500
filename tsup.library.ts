import type { Options } from "tsup";

/** The build that the four libraries share: ESM, CJS and types, for any JavaScript runtime. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  dts: true,
  clean: true,
};
