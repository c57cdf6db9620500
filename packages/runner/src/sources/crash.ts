// Reads from standard error what a program threw, and where.
import { unescape } from "node:querystring";
import type { ProcessRun } from "../processes/supervise";
import type { Language } from "./language";

const LONGEST_EXCEPTION = 200;
/** A thread can die without ending its program, which then prints too little or waits for it. */
const DEAD_THREAD = /^Exception in thread |^thread '.* panicked at /m;

/** Takes a line of a trace up to the end of a file's name, and gives the user's name for a file of theirs. */
export type NameFile = (text: string) => string | undefined;

/** Gives the first of the user's own lines in a trace, as `, at FILE:LINE`, or else nothing. */
export function findPlace(trace: readonly string[], nameFile: NameFile): string {
  for (const frame of trace) {
    const [, before, line] = /^(.*?\.[\w+]+)(?::|", line )(\d+)/.exec(frame) ?? [];
    const name = before && nameFile(before.replace(/file:\/\/(.*)/, (_, url) => unescape(url)));
    if (name) return `, at ${name}:${line}`;
  }
  return "";
}

/** The exception that nothing caught, in the first of the languages that has one. */
export function describeException(
  { rejection, stderrEnd }: ProcessRun,
  languages: readonly Language[],
  nameFile: NameFile,
): Pick<ProcessRun, "cause" | "causeLine"> {
  const verdict = rejection?.verdict ?? "AC";
  const isCrash = verdict === "RE";
  if (!isCrash && !(["AC", "TLE", "ILE"].includes(verdict) && DEAD_THREAD.test(stderrEnd)))
    return {};
  for (const { uncaught, tracesDownward } of languages) {
    const matches = uncaught ? [...stderrEnd.matchAll(uncaught)] : [];
    // What follows a thread's death is only its consequence, but a chain of causes ends in the fault.
    const match = tracesDownward && isCrash ? matches.at(-1) : matches[0];
    if (!match) continue;
    const trace = tracesDownward
      ? match[0].split("\n").reverse()
      : stderrEnd.slice(match.index).split("\n");
    const what = match[1].trim();
    const thrower = isCrash ? "it" : "a thread";
    const cause = `${thrower} threw ${what.slice(0, LONGEST_EXCEPTION)}${findPlace(trace, nameFile)}`;
    // Each pattern ends in the line that names the exception.
    const start = match.index + match[0].lastIndexOf("\n") + 1;
    const [causeLine] = stderrEnd.slice(start).split(/\r?\n/, 1);
    return what.length > LONGEST_EXCEPTION ? { cause } : { cause, causeLine };
  }
  return {};
}
