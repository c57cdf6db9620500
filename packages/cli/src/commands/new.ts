import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import {
  cutSolved,
  cutStarter,
  SOLUTION_EXTENSIONS,
  type SolutionExtension,
} from "@grid/judge/internal/contest";
import { commandLine, errorCode, UsageError, within } from "@grid/runner";
import type { Command } from "commander";
import { assetsOf, findVariant } from "../assets";
import { note } from "../io/output";
import { addProblemCommand } from "./problem-command";

const ENDINGS = SOLUTION_EXTENSIONS.map((extension) => `.${extension}`).join(", ");
const ALIASES = new Map(Object.entries({ cc: "cpp", cxx: "cpp", cjs: "js" }));

function extensionOf(file: string): SolutionExtension {
  const given = extname(file).slice(1);
  const extension = SOLUTION_EXTENSIONS.find((known) => known === (ALIASES.get(given) ?? given));
  if (extension) return extension;
  throw new UsageError(
    `cannot tell the language of ${file}: expected a name that ends in one of ${ENDINGS}`,
  );
}

function createFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  let fd: number;
  try {
    fd = openSync(file, "wx");
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
    throw new UsageError("it already exists, and grid new never overwrites a file");
  }
  try {
    writeFileSync(fd, text);
  } catch (error) {
    rmSync(file);
    throw error;
  } finally {
    closeSync(fd);
  }
}

export function addNew(program: Command): void {
  addProblemCommand<{ solved?: boolean }>(program, {
    name: "new",
    description: "write a starter program, or a solution",
    operands: { "<file>": `the file to create, whose ending names the language: ${ENDINGS}` },
    flags: [{ usage: "--solved", help: "write a full solution, fit to submit" }],
    help: `A starter does the input and the output, and leaves the idea to you. No file is ever overwritten.

Examples:
  grid new maze solution.py
  grid new coloring Main.java --colors 3 --solved`,
    run(problem, [file], flags) {
      const { solved } = flags;
      const variant = findVariant(problem, flags);
      const source = readFileSync(join(assetsOf(variant), `solution.${extensionOf(file)}`), "utf8");
      const text = solved ? cutSolved(source) : cutStarter(source);
      within(`cannot write ${file}`, () => createFile(file, text));
      const choice =
        variant.name === problem.name ? [] : [`--${problem.variants?.option}`, `${variant.value}`];
      const judge = commandLine(["grid", "judge", problem.name, file, ...choice]);
      const next = solved ? "To test it" : "Fill in each TODO, then";
      note(`wrote ${file}. ${next}: ${judge}`);
    },
  });
}
