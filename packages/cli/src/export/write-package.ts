import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { UsageError } from "@grid/runner";
import { strToU8, zipSync } from "fflate";
import type { Files } from "./build-package";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function refuseExisting(out: string): void {
  if (lstatSync(resolve(out), { throwIfNoEntry: false }))
    throw new UsageError("it already exists, and grid export never overwrites anything");
}

export function writeFolder(path: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), text);
  }
}

export function writeZip(path: string, files: Files): void {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)] as const);
  writeFileSync(path, zipSync(Object.fromEntries(entries)));
}

/** Writes beside `out` and then renames, so that `out` is either whole or not there. */
export function writeWhole(out: string, write: (path: string) => void): void {
  const target = resolve(out);
  mkdirSync(dirname(target), { recursive: true });
  // With a listener, a signal cannot end the process before the draft is moved or removed.
  const wait = (): void => {};
  for (const signal of STOP_SIGNALS) process.on(signal, wait);
  let drafts: string | undefined;
  try {
    drafts = mkdtempSync(join(dirname(target), ".grid-export-"));
    write(join(drafts, "package"));
    refuseExisting(target);
    renameSync(join(drafts, "package"), target);
  } finally {
    if (drafts) rmSync(drafts, { recursive: true, force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, wait);
  }
}
