// Makes the root package installable from a git URL, where npm cannot see the workspace. It gathers
// the packages' builds into dist/, and points their imports of each other at this one package.
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { IMPORTED, PACKAGES, ROOT } from "./workspace.mjs";

const IMPORT = /(from |import |import\(|require\()(["'])@grid\//g;

// pnpm runs this on every workspace install, including the one that the build below starts.
if (process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);

// A global install's settings would send the workspace's own tools to the global folder.
const env = { ...process.env, npm_config_global: undefined, npm_config_prefix: undefined };
execSync("npm run -s build", { cwd: ROOT, env, stdio: ["ignore", 2, 2] });

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
for (const name of PACKAGES) {
  cpSync(join(ROOT, "packages", name, "dist"), join(ROOT, "dist", name), { recursive: true });
}
// The command has the libraries bundled in, and its assets must reach users as they are.
for (const name of IMPORTED) {
  const folder = join(ROOT, "dist", name);
  for (const entry of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.c?[jt]s$/.test(entry)) continue;
    const file = join(folder, entry);
    writeFileSync(file, readFileSync(file, "utf8").replace(IMPORT, "$1$2grid-puzzles/"));
  }
}
