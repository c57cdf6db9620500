import { tmpdir } from "node:os";
import { getSystemErrorMap } from "node:util";
import { isGridError } from "@grid/grid-io";
import { escapeControls, wordError } from "@grid/grid-io/internal/text";

/** Bad input or usage. The message is all that the user sees. */
export class UsageError extends Error {}

/** A fault of the judge's machine, which is neither the user's input nor the solution's doing. */
export class Trouble extends Error {}

/** A choice that is the operator's to make. A program's author is told the `fact`, and what to do about it. */
export class Undecided extends UsageError {
  readonly forAuthor: string;

  constructor(
    fact: string,
    advice: string,
    authorShould = "Tell your teacher which file to judge",
  ) {
    super(`${fact}; ${advice}`);
    this.forAuthor = `${fact}. ${authorShould}.`;
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Safe to print, with no stack trace. It is one line, unless it goes on to show a shape or an input. */
export function describeError(error: unknown): string {
  if (isGridError(error)) {
    const words = wordError(error, ({ name, value }) => `--${name}${value ? ` ${value}` : ""}`);
    return words.replace(/$/m, ` [${error.code}]`);
  }
  const { errno, message, path } = error as NodeJS.ErrnoException;
  // Node has lost such a name's bytes by the time that it is an argument.
  if (errorCode(error) === "ENOENT" && path?.includes("\ufffd"))
    return "its name is not UTF-8; rename it, or give grid grade its folder and --encoding";
  return escapeControls((errno && getSystemErrorMap().get(errno)?.[1]) || message);
}

/** What each system error speaks of: a file's own name or mode, a full disk, or the rest of the machine. */
const SYSTEM_ERRORS = {
  file: ["EACCES", "ENAMETOOLONG", "EILSEQ", "EINVAL", "ERR_INVALID_ARG_VALUE"],
  disk: ["ENOSPC", "EDQUOT"],
  machine: ["EIO", "EMFILE", "ENFILE", "ENOMEM"],
};

export function isFaultOf(culprit: keyof typeof SYSTEM_ERRORS, error: unknown): boolean {
  return SYSTEM_ERRORS[culprit].includes(errorCode(error) ?? "");
}

/** The system's error for a full disk does not say which disk. */
export function nameFullDisk(error: unknown): unknown {
  if (!isFaultOf("disk", error)) return error;
  return new Trouble(
    `cannot write in ${tmpdir()}: ${describeError(error)}; make room, or set TMPDIR to another folder`,
  );
}

/** For what may fail with no harm done. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Runs `action`, and puts `context`, such as a file's name, in front of any error. */
export function within<Result>(context: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const isTrouble =
      error instanceof Trouble || isFaultOf("disk", error) || isFaultOf("machine", error);
    const Fault = isTrouble ? Trouble : UsageError;
    throw new Fault(`${context}: ${describeError(error)}`, { cause: error });
  }
}
