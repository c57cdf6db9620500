import { spawnSync } from "node:child_process";
import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Interrupted } from "@grid/judge/internal/launcher";
import { nameFullDisk, within } from "./errors";
import { IS_POSIX } from "./processes/platform";

export const ENDING_SIGNALS: NodeJS.Signals[] =
  process.platform === "win32" ? ["SIGINT"] : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

export interface Workspace {
  /** Makes an empty folder, which goes away with the workspace. */
  newFolder(): string;
  /** Throws if the disk that holds those folders is full. */
  assertRoom(): void;
  /** Aborted when the command is ending. Every process that was started must be killed then. */
  readonly ending: AbortSignal;
}

/** Unlike Node, these reach into a locked folder, and into one that is too deep for a path. */
const FORCE_REMOVAL = `PATH="$PATH:/usr/bin:/bin"; chmod -R u+rwx "$1"; rm -rf "$1"`;
/** Too much for a file system to keep beside a file's name. */
const PROBE = new Uint8Array(4096);

/** A solution can leave files that cannot be removed, which must not cost anyone a verdict. */
export function tryToRemove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    if (IS_POSIX) spawnSync("/bin/sh", ["-c", FORCE_REMOVAL, "sh", folder], { stdio: "ignore" });
  }
}

/** A part of a workspace, whose folders can be removed before the rest. */
export function borrow(whole: Workspace): { workspace: Workspace; clear(): void } {
  const folders: string[] = [];
  const newFolder = (): string => folders[folders.push(whole.newFolder()) - 1];
  return { workspace: { ...whole, newFolder }, clear: () => folders.forEach(tryToRemove) };
}

/**
 * Leaves no process or file behind, however the command ends. After Ctrl-C, `work` may still
 * report what it has, and then the signal takes its course.
 */
export async function inWorkspace(work: (workspace: Workspace) => Promise<void>): Promise<void> {
  const root = within("cannot make a temporary folder", () =>
    mkdtempSync(resolve(tmpdir(), "grid-work-")),
  );
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  let received: NodeJS.Signals | undefined;
  // A solution is in a group of its own, so a Ctrl-C at the terminal does not reach it. A wrapper
  // such as npm passes the signal on as well, so a second one must not cut the report short.
  const interrupt = (signal: NodeJS.Signals): void => {
    received ??= signal;
    controller.abort();
  };
  const cleanUp = (): void => {
    controller.abort();
    tryToRemove(root);
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, interrupt);
  process.once("exit", cleanUp);
  try {
    await work({
      newFolder: () => mkdtempSync(join(root, "run-")),
      assertRoom() {
        writeFileSync(join(root, "probe"), PROBE);
        unlinkSync(join(root, "probe"));
      },
      ending: controller.signal,
    });
  } catch (error) {
    if (!(error instanceof Interrupted)) throw nameFullDisk(error);
  } finally {
    cleanUp();
    process.off("exit", cleanUp);
    for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
    if (received) process.kill(process.pid, received);
  }
}
