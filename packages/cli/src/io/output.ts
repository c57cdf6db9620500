// Writes straight to the descriptors: that is unbuffered, as run 2 of the maze needs, and spares
// the start-up time of `process.stdout`.
import { fstatSync, writeSync } from "node:fs";
import { escapeControls } from "@grid/grid-io/internal/text";
import { errorCode, within } from "@grid/runner";
import { whenReady } from "./blocking";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

function writeAll(fd: number, text: string | Uint8Array): void {
  const bytes = typeof text === "string" ? Buffer.from(text) : text;
  for (let done = 0; done < bytes.length;) done += whenReady(() => writeSync(fd, bytes, done));
}

/** For results. If the reader has gone, as `head` does, the command ends quietly. */
export function writeOutput(text: string | Uint8Array): void {
  within("cannot write to standard output", () => {
    try {
      writeAll(STDOUT, text);
    } catch (error) {
      if (errorCode(error) === "EPIPE" || errorCode(error) === "ECONNRESET") process.exit();
      throw error;
    }
  });
}

/** For everything else. */
export function writeError(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {
    // There is nowhere left to report this, and the results may still be wanted.
  }
}

export function note(text: string): void {
  writeError(`grid: ${escapeControls(text)}\n`);
}

export function writeJson(value: unknown): void {
  writeOutput(`${JSON.stringify(value)}\n`);
}

export function escapeLines(text: string): string {
  return text.replaceAll("\t", "    ").split(/\r?\n/).map(escapeControls).join("\n");
}

export function isTerminal(fd: typeof STDIN | typeof STDOUT | typeof STDERR): boolean {
  // Only a device can be one, and asking that first spares loading Node's streams.
  if (!fstatSync(fd).isCharacterDevice()) return false;
  return process[(["stdin", "stdout", "stderr"] as const)[fd]].isTTY === true;
}

export function canColor(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== "dumb" && isTerminal(STDOUT);
}
