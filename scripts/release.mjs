// Publishes the packages, each with links to its source and its manual. The checkout names no
// repository, so the links are filled in for the publish and taken out again.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addressOf, linkManifest, linkReadme } from "./release-links.mjs";
import { PACKAGES, ROOT } from "./workspace.mjs";

const origin = spawnSync("git", ["remote", "get-url", "origin"], { cwd: ROOT, encoding: "utf8" });
const repository = addressOf(origin.stdout ?? "");
if (!repository) {
  console.error("Nothing was published: the git remote named origin must be on GitHub.");
  process.exit(1);
}

const files = PACKAGES.flatMap((name) =>
  Object.entries({ "package.json": linkManifest, "README.md": linkReadme }).map(([file, link]) => {
    const path = join(ROOT, "packages", name, file);
    const text = readFileSync(path, "utf8");
    return { path, text, linked: link(text, repository, `packages/${name}`) };
  }),
);

// Ctrl-C ends the publisher, and this script lives on to put the files back.
process.on("SIGINT", () => undefined);
try {
  for (const { path, linked } of files) writeFileSync(path, linked);
  const publisher = join(ROOT, "node_modules/@changesets/cli/bin.js");
  const args = [publisher, "publish", ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
} finally {
  for (const { path, text } of files) writeFileSync(path, text);
}
