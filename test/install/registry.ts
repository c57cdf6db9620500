import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { PACKAGES } from "../support/packages";
import { run } from "./shell";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a Verdaccio on 127.0.0.1. It has no uplink, so it passes nothing on. */
export async function startRegistry(folder) {
  writeFileSync(join(folder, "package.json"), "{}");
  // Not a dependency of the workspace, because every git install would download it.
  await run(folder, ["npm", "install", "verdaccio@6.8.0"]);
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  const config = {
    storage: "storage",
    auth: { htpasswd: { file: "htpasswd" } },
    packages: { "@grid/*": { access: "$all", publish: "$authenticated" } },
    web: { enable: false },
  };
  // JSON is YAML too.
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const args = [
    "node_modules/verdaccio/bin/verdaccio",
    "--config",
    join(folder, "config.yaml"),
    "--listen",
    address,
  ];
  const server = spawn(process.execPath, args, { cwd: folder, stdio: "ignore" });
  const exited = once(server, "exit");
  const stop = () => (server.kill(), exited);
  try {
    await vi.waitFor(() => fetch(`${url}-/ping`), { timeout: 60_000, interval: 250 });
    const response = await fetch(`${url}-/user/org.couchdb.user:rehearsal`, {
      method: "PUT",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ name: "rehearsal", password: "rehearsal" }),
    });
    const npmrc = join(folder, "npmrc");
    writeFileSync(
      npmrc,
      `registry=${url}\n@grid:registry=${url}\n//${address}/:_authToken=${(await response.json()).token}\n`,
    );
    // Changesets ignores npmrc when it picks a registry, and would choose the public one.
    return { url, stop, env: { npm_config_userconfig: npmrc, npm_config_registry: url } };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Throws unless everything that decides where a package goes names this loopback registry. */
export async function assertPublishesOnlyTo(url, clone, env) {
  const expectOurs = (what, target) => {
    if (new URL(url).hostname !== "127.0.0.1" || target !== url)
      throw new Error(`Refusing to publish: ${what} is ${target}`);
  };
  expectOurs("the registry that Changesets reads", env.npm_config_registry);
  for (const name of PACKAGES) {
    const folder = join(clone, "packages", name);
    const { publishConfig } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const key of ["registry", "@grid:registry"]) {
      expectOurs(`${name}'s publishConfig.${key}`, publishConfig[key] ?? url);
      expectOurs(`npm's ${key}`, (await run(folder, ["npm", "config", "get", key], env)).trim());
    }
    const dryRun = await run(
      folder,
      [
        join(clone, "node_modules/.bin/pnpm"),
        "publish",
        "--dry-run",
        "--no-git-checks",
        "--ignore-scripts",
      ],
      env,
    );
    expectOurs(`the target of ${name}'s dry run`, /Publishing to (\S+)/.exec(dryRun)?.[1]);
  }
}
