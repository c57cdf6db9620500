import { quote } from "@grid/grid-io/internal/text";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../errors";
import { type Flag, keyOf, nameOf } from "../flags";
import { note } from "../io/output";
import type { CommandName, Problem } from "../problem";
import { PROBLEMS } from "../problems";

interface Definition<Flags> {
  readonly name: CommandName;
  readonly description: string;
  /** The problems that it applies to. The default is all of them. */
  readonly problems?: readonly Problem[];
  /** The arguments after `<problem>`, each with its help. */
  readonly operands?: Readonly<Record<string, string>>;
  readonly flags: readonly Flag[];
  /** Help that follows the flags. */
  readonly help: string;
  readonly run: (problem: Problem, operands: string[], flags: Flags) => void | Promise<void>;
}

function toOption(flag: Flag, help: string): Option {
  const { usage, parse = String, default: fallback, conflicts = [] } = flag;
  const option = new Option(usage, help).default(fallback).conflicts(conflicts);
  if (option.isBoolean()) return option;
  let earlier: string | undefined;
  return option.argParser((text, values: unknown[] = []) => {
    if (!flag.repeats && earlier !== undefined && earlier !== text)
      note(`${nameOf(flag)} was given twice, so ${quote(text)} replaces ${quote(earlier)}`);
    earlier = text;
    try {
      return flag.repeats ? [...values, parse(text)] : (parse(text) as unknown[]);
    } catch (error) {
      throw new InvalidArgumentError((error as UsageError).message);
    }
  });
}

/** Adds `grid NAME <problem> …`, with every problem's own flags, each refused for the others. */
export function addProblemCommand<Flags>(program: Command, definition: Definition<Flags>): Command {
  const { name, problems = PROBLEMS, operands = {} } = definition;
  // Grading takes whatever judging does.
  const flagsOf = (problem: Problem): readonly Flag[] =>
    problem.flags[name === "grade" ? "judge" : name] ?? [];
  const ownersOf = (flag: Flag): string[] =>
    problems
      .filter((problem) => flagsOf(problem).includes(flag))
      .map((problem) => problem.name as string);
  const ownFlags = new Set(problems.flatMap(flagsOf));

  const command = program
    .command(name)
    .description(definition.description)
    .addArgument(
      new Argument("<problem>", "which problem").choices(problems.map((problem) => problem.name)),
    )
    .addHelpText("after", `\n${definition.help}`);
  for (const [operand, help] of Object.entries(operands)) command.argument(operand, help);
  for (const flag of definition.flags) command.addOption(toOption(flag, flag.help));
  for (const flag of ownFlags)
    command.addOption(toOption(flag, `${ownersOf(flag).join(", ")}: ${flag.help}`));

  return command.action(() => {
    const [problemName, ...rest] = command.args;
    for (const flag of ownFlags) {
      const owners = ownersOf(flag);
      if (command.getOptionValueSource(keyOf(flag)) === "cli" && !owners.includes(problemName)) {
        throw new UsageError(
          `${nameOf(flag)} applies to ${owners.join(" and ")}, not to ${problemName}`,
        );
      }
    }
    const problem = problems.find((candidate) => candidate.name === problemName) as Problem;
    return definition.run(problem, rest, command.opts() as Flags);
  });
}

export const FILE_OPERAND = { "[file]": "the input; standard input if left out or -" };
