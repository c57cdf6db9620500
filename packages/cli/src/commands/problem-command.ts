import { quote } from "@grid/grid-io/internal/text";
import { isFolder, UsageError } from "@grid/runner";
import { Argument, type Command, Help, InvalidArgumentError, Option } from "commander";
import { type Flag, keyOf, nameOf } from "../flags";
import { note } from "../io/output";
import { type BuiltIn, PROBLEMS } from "../problems";
import type { CommandName } from "../problems/commands";

/** Stands for any problem's folder, where a problem's name would. */
const FOLDER = "./";

interface Subcommand<Flags> {
  readonly name: CommandName | "grade";
  readonly description: string;
  /** The problems that it applies to. The default is all of them. */
  readonly problems?: readonly BuiltIn[];
  /** The arguments after `<problem>`, each with its help. */
  readonly operands?: Readonly<Record<string, string>>;
  readonly flags: readonly Flag[];
  /** Says whether one of those flags is of use with a problem. By default all are. */
  readonly appliesTo?: (flag: Flag, problem: BuiltIn) => boolean;
  /** Help that follows the flags. */
  readonly help: string;
  readonly run: (problem: BuiltIn, operands: string[], flags: Flags) => void | Promise<void>;
  /** Set if it takes a problem's folder in place of a name. */
  readonly runFolder?: (folder: string, operands: string[], flags: Flags) => Promise<void>;
}

/** A built-in name wins over a folder of that name. */
function problemArgument(names: string[], takesFolder: boolean): Argument {
  const help = takesFolder ? "which problem, or the folder of your own" : "which problem";
  return new Argument("<problem>", help).choices(names).argParser((word) => {
    const isOwn = !PROBLEMS.some(({ name }) => name === word) && isFolder(word);
    if (names.includes(word) || (isOwn && takesFolder)) return word;
    if (takesFolder && /[\\/]/.test(word))
      throw new InvalidArgumentError("There is no such folder.");
    const folder = takesFolder ? ", or a problem's folder" : "";
    const refusal = isOwn ? "Only grid judge and grid grade take a problem's folder. " : "";
    throw new InvalidArgumentError(`${refusal}Allowed choices are ${names.join(", ")}${folder}.`);
  });
}

export function toOption(flag: Flag, help: string): Option {
  const { usage, parse = String, default: fallback, conflicts = [] } = flag;
  const option = new Option(usage, help).default(fallback).conflicts(conflicts);
  if (!option.required) return option;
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

/** Leaves out the indented lines, such as examples, that are about another problem than `asked`. */
function narrowHelp(help: string, asked: string): string {
  const isAboutAnother = (line: string): boolean => {
    const word = /^ {2}(?:.*grid \w+ )?(\S+)/.exec(line)?.[1] ?? "";
    const about = word.startsWith("./") && line.includes("grid ") ? FOLDER : word;
    return about !== asked && (about === FOLDER || PROBLEMS.some(({ name }) => name === about));
  };
  const lines = help.split("\n").filter((line) => !isAboutAnother(line));
  return lines.join("\n").replace(/\n*Examples:$/, "");
}

/** Adds `grid NAME <problem> …`, with every problem's own flags, each refused for the others. */
export function addProblemCommand<Flags>(program: Command, subcommand: Subcommand<Flags>): Command {
  const { name, problems = PROBLEMS, operands = {} } = subcommand;
  const flagsOf = (problem: BuiltIn): readonly Flag[] =>
    problem.flags?.[name === "grade" ? "judge" : name] ?? [];
  const ownersOf = (flag: Flag): string[] =>
    problems.filter((problem) => flagsOf(problem).includes(flag)).map((problem) => problem.name);
  const ownFlags = new Set(problems.flatMap(flagsOf));

  const command: Command = program
    .command(name)
    .description(subcommand.description)
    .addArgument(
      problemArgument(
        problems.map((problem) => problem.name),
        Boolean(subcommand.runFolder),
      ),
    )
    .addHelpText("after", () => {
      const asked = askedAbout();
      return `\n${asked ? narrowHelp(subcommand.help, asked) : subcommand.help}`;
    })
    .configureHelp({
      visibleOptions: (own) => new Help().visibleOptions(own).filter(({ flags }) => isShown(flags)),
    });
  function askedAbout(): string | undefined {
    const words = command.args.filter((word) => !word.startsWith("-"));
    const isOwn = subcommand.runFolder && words.length > 0 && isFolder(words[0]);
    return problems.find(({ name }) => name === words[0])?.name ?? (isOwn ? FOLDER : undefined);
  }
  function isShown(usage: string): boolean {
    const asked = askedAbout();
    const problem = problems.find(({ name }) => name === asked);
    const own = [...ownFlags].find((flag) => flag.usage === usage);
    if (own) return !asked || ownersOf(own).includes(asked);
    const shared = subcommand.flags.find((flag) => flag.usage === usage);
    return !shared || !problem || subcommand.appliesTo?.(shared, problem) !== false;
  }
  for (const [operand, help] of Object.entries(operands)) command.argument(operand, help);
  for (const flag of subcommand.flags) command.addOption(toOption(flag, flag.help));
  for (const flag of ownFlags)
    command.addOption(toOption(flag, `${ownersOf(flag).join(", ")}: ${flag.help}`));

  return command.action(() => {
    const [problemName, ...rest] = command.args;
    const isGiven = (usage: string): boolean =>
      command.getOptionValueSource(keyOf({ usage })) === "cli";
    for (const flag of [...ownFlags].filter(({ usage }) => isGiven(usage))) {
      const owners = ownersOf(flag);
      if (!owners.includes(problemName)) {
        throw new UsageError(
          `${nameOf(flag)} applies to ${owners.join(" and ")}, not to ${problemName}`,
        );
      }
      if (flag.needs && !isGiven(flag.needs))
        throw new UsageError(`${nameOf(flag)} needs ${flag.needs}`);
    }
    const problem = problems.find((candidate) => candidate.name === problemName);
    const flags = command.opts() as Flags;
    return problem
      ? subcommand.run(problem, rest, flags)
      : subcommand.runFolder?.(problemName, rest, flags);
  });
}
