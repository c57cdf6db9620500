import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { GRID } from "../programs";

function bundle(contents: string): Uint8Array {
  const stdin = { contents, resolveDir: import.meta.dirname };
  return buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  }).outputFiles[0].contents;
}

export function benchSizes(): void {
  const rows: [string, Uint8Array][] = [
    [
      "`placeStones` and `parseMaze` alone",
      bundle(`export { parseMaze, placeStones } from "@grid/maze-strategy"`),
    ],
    ...["grid-io", "maze-strategy", "gamejam-sim", "four-coloring", "judge"].map(
      (name): [string, Uint8Array] => [
        `All of \`@grid/${name}\``,
        bundle(`export * from "@grid/${name}"`),
      ],
    ),
    ["`@grid/cli`, with every command", readFileSync(GRID)],
  ];
  console.log("\n### Sizes\n\n| Code | Size | Gzipped |\n| --- | --- | --- |");
  for (const [name, bytes] of rows) {
    const [size, gzipped] = [bytes, gzipSync(bytes)].map(
      ({ length }) => `${(length / 1000).toFixed(1)} kB`,
    );
    console.log(`| ${name} | ${size} | ${gzipped} |`);
  }
}
