import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  statSync,
} from "node:fs";
import { delimiter, extname, resolve } from "node:path";
import { describeError, UsageError } from "../../errors";
import { IS_POSIX } from "./platform";

const WINDOWS_ENDINGS = [".com", ".exe", ".bat", ".cmd"];

/** Enough of a file to hold its `#!` line. A program need not be readable. */
export function headOf(path: string): string {
  try {
    const [fd, head] = [openSync(path, "r"), Buffer.alloc(256)];
    const length = readSync(fd, head);
    closeSync(fd);
    return head.toString("utf8", 0, length);
  } catch {
    return "";
  }
}

/** Why the system would not start a file that is there. */
function objectTo(path: string): string | undefined {
  if (!statSync(path).isFile()) return "it is a folder";
  if (!IS_POSIX) return undefined;
  try {
    accessSync(path, constants.X_OK);
  } catch (error) {
    return describeError(error);
  }
  const interpreter = /^#![ \t]*([^ \t\n]+)/.exec(headOf(path))?.[1];
  if (!interpreter || existsSync(interpreter)) return undefined;
  return "its #! line names a missing program, or ends in CRLF";
}

/** The files that a command's first word could mean, in the order that the system tries them. */
function candidatesFor(word: string): string[] {
  const hasFolder = (IS_POSIX ? /\// : /[\\/]/).test(word);
  const path = hasFolder ? [] : (process.env.PATH ?? "/usr/bin:/bin").split(delimiter);
  const folders = hasFolder || !IS_POSIX ? ["", ...path] : path;
  const isWhole = IS_POSIX || WINDOWS_ENDINGS.includes(extname(word).toLowerCase());
  const names = isWhole ? [word] : WINDOWS_ENDINGS.map((ending) => word + ending);
  return folders.flatMap((folder) => names.map((name) => resolve(folder, name))).filter(existsSync);
}

export function findProgram(word: string): string | undefined {
  return candidatesFor(word).find((path) => !objectTo(path));
}

/** A command that cannot start is bad usage, and must never become a verdict. */
export function assertRunnable(word: string, advice = ""): void {
  if (findProgram(word)) return;
  const [path] = candidatesFor(word);
  let reason = path ? objectTo(path) : "no such file or directory";
  if (!path && existsSync(word)) reason += `; if it is a program, write ./${word}`;
  else if (!path && word.includes(" "))
    reason += "; there is no shell, so do not quote the command whole";
  throw new UsageError(`cannot run "${word}": ${reason}${advice}`);
}
