import { getSystemErrorMap } from "node:util";
import { isGridError } from "@grid/grid-io";
import { escapeControls, wordError } from "@grid/grid-io/internal/text";
import { UsageError } from "@grid/judge/internal/launcher";

export { UsageError };

/** A fault of the judge's machine, which is neither the user's input nor the solution's doing. */
export class Trouble extends Error {}

/** A choice that is the user's to make. Where someone else reads of it, only the `fact` is of use. */
export class Undecided extends UsageError {
  constructor(
    readonly fact: string,
    advice: string,
  ) {
    super(`${fact}; ${advice}`);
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

/** These say nothing about the file that was being read or written. */
const MACHINE_FAULTS = ["EIO", "EMFILE", "ENFILE", "ENOMEM", "ENOSPC", "EDQUOT"];

/** Runs `action`, and puts `context`, such as a file's name, in front of any error. */
export function within<Result>(context: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const isTrouble = error instanceof Trouble || MACHINE_FAULTS.includes(errorCode(error) ?? "");
    const Fault = isTrouble ? Trouble : UsageError;
    throw new Fault(`${context}: ${describeError(error)}`, { cause: error });
  }
}
