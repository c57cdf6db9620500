// Faults of a problem's own programs. They are thrown, so they can never become a solution's verdict.
import { GridError, type GridErrorCode } from "@grid/grid-io";
import { escapeControls, withDetails } from "@grid/grid-io/internal/text";
import type { Fault } from "../answer";
import type { Rejection } from "../judging";
import { MEANINGS } from "../report/format-report";

const QUOTED = { lines: 40, columns: 200 };

/** What a program of the problem's own did wrong, which is never the solution's fault. */
export class Misbehaved extends Error {
  constructor(
    message: string,
    readonly stderr = "",
  ) {
    super(message);
  }
}

export function describeCrash(who: string, { verdict, ending }: Rejection): string {
  const how =
    ending === undefined
      ? ""
      : `, with ${typeof ending === "number" ? "exit code" : "signal"} ${ending}`;
  return `${who} failed: ${MEANINGS[verdict]}${how}`;
}

function quoteLines(heading: string, text: string): string {
  const lines = text.trimEnd().split(/\r?\n/, QUOTED.lines + 1);
  const isCut = lines.length > QUOTED.lines || lines.some((line) => line.length > QUOTED.columns);
  const shown = lines
    .slice(0, QUOTED.lines)
    .map((line) => escapeControls(line.slice(0, QUOTED.columns).replaceAll("\t", "    ")));
  return text.trim() && `\n\n${heading}${isCut ? ", in part" : ""}:\n${shown.join("\n")}`;
}

/** An error that shows the input, and what the program said. */
export function blame(code: GridErrorCode, message: string, input?: string, said = ""): GridError {
  const text =
    escapeControls(message) + quoteLines("The input", input ?? "") + quoteLines("It said", said);
  return withDetails(new GridError(code, text), { input });
}

export async function blaming<Result>(
  code: GridErrorCode,
  input: string,
  action: Promise<Result>,
): Promise<Result> {
  try {
    return await action;
  } catch (error) {
    throw error instanceof Misbehaved ? blame(code, error.message, input, error.stderr) : error;
  }
}

/** For a sample on which the reference has a fault. `names` are those of the sample's two parts. */
export function blameReference(
  { message }: Pick<Fault, "message">,
  names: { readonly input: string; readonly answer: string },
): GridError {
  const text = `the reference is wrong, if ${names.answer} is the right answer to ${names.input}: ${message}`;
  return new GridError("bad-reference", escapeControls(text));
}
