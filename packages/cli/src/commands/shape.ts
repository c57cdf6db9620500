import type { Command } from "commander";
import { draftFromFiles } from "../custom/draft";
import { ENCODING } from "../io/encoding";
import { note, writeOutput } from "../io/output";
import { findAllTests } from "../own-tests/find-tests";
import { toOption } from "./problem-command";

const HELP = `The shape goes to standard output, and advice on it to standard error. Samples show no
bounds, so add those from the statement. grid stress --help has the language.

Examples:
  grid shape test > shape.txt
  grid shape sample1.in sample2.in`;

function draftShape(paths: string[], { encoding }: { encoding?: string }): void {
  const { shape, advice } = draftFromFiles(findAllTests(paths), encoding);
  writeOutput(shape);
  advice.forEach(note);
}

export function addShape(program: Command): void {
  program
    .command("shape")
    .description("draft an input's shape from samples, for grid stress")
    .argument("<paths...>", "sample inputs or folders of them; - is standard input")
    .addOption(toOption(ENCODING, ENCODING.help))
    .addHelpText("after", `\n${HELP}`)
    .action(draftShape);
}
