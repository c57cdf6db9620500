// Gives a sandbox only once it has been seen to hold.
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Trouble } from "../errors";
import { findProgram } from "../processes/find-program";
import type { Runner } from "../processes/runner";
import { createFilter } from "./filter";
import { Mounts } from "./mounts";
import { findLeak } from "./probe";
import { NotStarted, Sandbox } from "./sandbox";

/** By a file that only such a system has. */
const INSTALLERS = {
  "/etc/debian_version": "sudo apt install bubblewrap",
  "/etc/redhat-release": "sudo dnf install bubblewrap",
  "/etc/arch-release": "sudo pacman -S bubblewrap",
  "/etc/alpine-release": "sudo apk add bubblewrap setpriv",
};
const OBSTACLES = {
  "/.dockerenv":
    "Docker blocks it: start the container with --privileged, or run this outside the container",
  "/proc/sys/kernel/apparmor_restrict_unprivileged_userns":
    "AppArmor may block it, as on Ubuntu 24.04: install apparmor-profiles, copy /usr/share/apparmor/extra-profiles/bwrap-userns-restrict to /etc/apparmor.d, and reload apparmor",
};

const findFor = (table: Record<string, string>): string | undefined =>
  Object.entries(table).find(([file]) => existsSync(file))?.[1];

function describeLack(): string {
  if (process.platform === "win32") return "It needs Linux: run grid in WSL 2, with bubblewrap";
  if (process.platform !== "linux")
    return "It needs Linux: run grid in a virtual machine, with bubblewrap";
  return ["Install the package bubblewrap", findFor(INSTALLERS)].filter(Boolean).join(": ");
}

function describeObstacle(): string {
  const needs = "It needs bubblewrap 0.8 or later, and a system that allows user namespaces";
  return [needs, findFor(OBSTACLES)].filter(Boolean).join(". ");
}

/** The user's own places, and the folder of grid's packages, which hold solutions. */
function listSecrets(given: readonly string[]): string[] {
  const paths = [homedir(), tmpdir(), ".", join(__dirname, "../.."), ...given].filter(existsSync);
  return paths.flatMap((path) => [resolve(path), realpathSync(path)]);
}

/** `secrets` are paths that no program may see. `wayOut` says how to do without a sandbox. */
export async function openSandbox(
  runner: Runner,
  secrets: readonly string[],
  wayOut: string,
): Promise<Sandbox> {
  function refuse(fault: string, advice: string): never {
    throw new Trouble(`${fault}, so nothing was run. ${advice}. ${wayOut}`);
  }
  const bwrap = process.platform === "linux" && findProgram("bwrap");
  if (!bwrap) refuse("there is no sandbox, since bwrap was not found", describeLack());
  const filter = createFilter();
  if (!filter) refuse(`there is no sandbox for ${process.arch}`, "It needs x64 or arm64");
  const filterFile = join(runner.newFolder(), "filter");
  writeFileSync(filterFile, filter);

  const sandbox = new Sandbox(bwrap, filterFile, new Mounts(listSecrets(secrets)));
  const leak = await findLeak(sandbox, runner).catch((error) => {
    if (!(error instanceof NotStarted)) throw error;
    refuse(`the sandbox did not start (${error.reason})`, describeObstacle());
  });
  if (leak) refuse(`the sandbox does not hold (${leak.trim()})`, describeObstacle());
  return sandbox;
}
