import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readSync,
  statSync,
} from "node:fs";
import { delimiter, extname, resolve } from "node:path";
import { UsageError } from "../errors";
import { IS_POSIX } from "./platform";

const WINDOWS_ENDINGS = [".com", ".exe", ".bat", ".cmd"];

/** Enough of a file to hold its `#!` line. A program need not be readable. */
export function readHead(path: string): Buffer {
  try {
    const [fd, head] = [openSync(path, "r"), Buffer.alloc(256)];
    const length = readSync(fd, head);
    closeSync(fd);
    return head.subarray(0, length);
  } catch {
    return Buffer.alloc(0);
  }
}

export const headOf = (path: string): string => readHead(path).toString();

export function canAccess(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

export const isExecutable = (path: string): boolean => canAccess(path, constants.X_OK);

/** Why the system would not start a file that is there. */
function objectTo(path: string): string | undefined {
  if (!IS_POSIX) return lstatSync(path).isDirectory() ? "it is a folder" : undefined;
  if (!statSync(path).isFile()) return "it is a folder";
  if (!isExecutable(path)) return "it is not marked executable; use chmod +x, or give -- COMMAND";
  const interpreter = /^#![ \t]*([^ \t\n]+)/.exec(headOf(path))?.[1];
  if (!interpreter || existsSync(interpreter)) return undefined;
  return "its #! line names a missing program, or ends in CRLF";
}

/** On Windows, Python may be an app execution alias, which only `lstat` can see. */
function isThere(path: string): boolean {
  try {
    return Boolean((IS_POSIX ? statSync : lstatSync)(path));
  } catch {
    return false;
  }
}

/** The files that a command's first word could mean, in the order that the system tries them. */
function candidatesFor(word: string): string[] {
  const hasFolder = (IS_POSIX ? /\// : /[\\/]/).test(word);
  const path = hasFolder ? [] : (process.env.PATH ?? "/usr/bin:/bin").split(delimiter);
  const folders = hasFolder || !IS_POSIX ? ["", ...path] : path;
  const isWhole = IS_POSIX || WINDOWS_ENDINGS.includes(extname(word).toLowerCase());
  const names = isWhole ? [word] : WINDOWS_ENDINGS.map((ending) => word + ending);
  return folders.flatMap((folder) => names.map((name) => resolve(folder, name))).filter(isThere);
}

export function findProgram(word: string): string | undefined {
  return candidatesFor(word).find((path) => !objectTo(path));
}

/** A command that cannot start is bad usage, and must never become a verdict. */
export function assertRunnable(word: string): void {
  if (findProgram(word)) return;
  const [path] = candidatesFor(word);
  let reason = path ? objectTo(path) : "no such file or directory";
  if (!path && existsSync(word)) reason += `; if it is a program, write ./${word}`;
  else if (!path && word.includes(" "))
    reason += "; there is no shell, so do not quote the command whole";
  throw new UsageError(`cannot run "${word}": ${reason}`);
}
