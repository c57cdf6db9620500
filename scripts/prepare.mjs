// Makes the root package installable from a git URL, where npm cannot see the workspace. It gathers
// the five builds into dist/, and points their imports of each other at this one package.
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// pnpm runs this on every workspace install, including the one that the build below starts.
if (process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);

const root = join(import.meta.dirname, "..");
// A global install's settings would send the workspace's own tools to the global folder.
const env = { ...process.env, npm_config_global: undefined, npm_config_prefix: undefined };
execSync("npm run -s build", { cwd: root, env, stdio: ["ignore", 2, 2] });

rmSync(join(root, "dist"), { recursive: true, force: true });
for (const name of readdirSync(join(root, "packages"))) {
  const folder = join(root, "dist", name);
  cpSync(join(root, "packages", name, "dist"), folder, { recursive: true });
  for (const entry of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.c?[jt]s$/.test(entry)) continue;
    const file = join(folder, entry);
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(/(from |require\()(["'])@grid\//g, "$1$2grid-puzzles/"),
    );
  }
}
