import { setMaxListeners } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { Interrupted } from "@grid/judge/internal/launcher";
import { nameFullDisk, within } from "./errors";
import { tryToRemove } from "./files/remove";
import { Parents } from "./processes/parents";
import { ENDING_SIGNALS } from "./processes/platform";
import { Runner } from "./processes/runner";
import { openSandbox } from "./sandbox";
import { Toolbox } from "./sources/toolbox";

/** Where programs are built and run. */
export interface Workshop {
  /** The memory limit, by which a runtime's heap and stack are sized. */
  readonly megabytes: number;
  /** Of the sources and file names that are not UTF-8. */
  readonly encoding?: string;
  readonly runner: Runner;
  readonly parents: Parents;
  readonly toolbox: Toolbox;
  /** Makes an empty folder, which goes away with the workshop. */
  readonly newFolder: () => string;
}

/** The same workshop, whose programs are built and run in a sandbox. */
export async function enclose(
  workshop: Workshop,
  secrets: readonly string[],
  wayOut: string,
): Promise<Workshop> {
  const { runner } = workshop;
  return { ...workshop, toolbox: new Toolbox(runner, await openSandbox(runner, secrets, wayOut)) };
}

/** The same workshop, whose new folders can be removed before the rest. */
export function borrow(whole: Workshop): { workshop: Workshop; clear(): void } {
  const folders: string[] = [];
  function newFolder(): string {
    const folder = whole.newFolder();
    folders.push(folder);
    return folder;
  }
  return { workshop: { ...whole, newFolder }, clear: () => folders.forEach(tryToRemove) };
}

/**
 * Leaves no process or file behind, however the command ends. After Ctrl-C, `work` may still
 * report what it has, and then the signal takes its course.
 */
export async function inWorkshop(
  { megabytes, encoding }: Pick<Workshop, "megabytes" | "encoding">,
  work: (workshop: Workshop) => Promise<void>,
): Promise<void> {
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
  const runner = new Runner(root, controller.signal);
  const parents = new Parents(runner);
  try {
    const { newFolder } = runner;
    await work({ megabytes, encoding, runner, parents, toolbox: new Toolbox(runner), newFolder });
  } catch (error) {
    if (!(error instanceof Interrupted)) throw nameFullDisk(error);
  } finally {
    controller.abort();
    await parents.close();
    cleanUp();
    process.off("exit", cleanUp);
    for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
    if (received) process.kill(process.pid, received);
  }
}
