import type { ProblemName } from "@grid/judge";
import { type Problem, PROBLEMS as DEFINITIONS } from "@grid/judge/internal";
import type { ProblemCommands, ReadFlags } from "./commands";
import * as list from "./list";

/** A problem's rules together with its commands. */
export type BuiltIn = Problem & ProblemCommands;

const COMMANDS: Record<ProblemName, ProblemCommands> = list;

export function withCommands(problem: Problem): BuiltIn {
  return { ...problem, ...COMMANDS[problem.name as ProblemName] };
}

export const PROBLEMS: readonly BuiltIn[] = DEFINITIONS.map(withCommands);

/** Parses a problem's inputs as the flags say. */
export function parserOf(
  problem: BuiltIn,
  flags: ReadFlags,
): (input: string | Uint8Array) => unknown {
  return (input) =>
    problem.read?.(input, flags) ?? problem.rules(flags).parse(input, { strict: flags.strict });
}
