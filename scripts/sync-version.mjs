// The root package is what a git install gives, so it carries the five packages' version.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { version } = JSON.parse(readFileSync(join(root, "packages/cli/package.json"), "utf8"));
const manifest = join(root, "package.json");
writeFileSync(
  manifest,
  readFileSync(manifest, "utf8").replace(/"version": ".*"/, `"version": "${version}"`),
);
