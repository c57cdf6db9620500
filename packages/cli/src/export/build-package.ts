import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "@grid/grid-io/internal/reader";
import { DEFAULT_MEGABYTES, type Variant } from "@grid/judge/internal";
import { cutSolved, cutStarter, readStatement, samplesOf } from "@grid/judge/internal/contest";
import { type BuiltIn, withCommands } from "../problems";
import type { Dialect, Format } from "./formats";
import { renderHtml, renderTex, titleOf, withoutTimeLimit } from "./render-statement";

/** Text by path, with `/` between folders. */
export type Files = Record<string, string>;

export interface PackageOptions {
  /** The folder of the problem's statement, solutions and validators. */
  readonly assets: string;
  readonly format: Format;
  readonly seed: number;
}

/** A C++ file with its own headers written into it, since a validator must be one file. */
export function readValidator(path: string): string {
  return readFileSync(path, "utf8").replace(/^#include "(.+)"\n/gm, (_, header: string) =>
    readValidator(join(dirname(path), header)),
  );
}

function describeProblem(
  title: string,
  { source, interaction }: BuiltIn,
  timeLimit: number,
  dialect: Dialect,
): string {
  const { version } = dialect;
  const passes = interaction?.passes;
  const lines = [
    version && `problem_format_version: ${version}`,
    passes && `type: ${dialect.multiPassType}`,
    `name: ${title}`,
    // BAPCtools remembers each one, and objects to a second folder that has it.
    `uuid: ${randomUUID()}`,
    source && `source: ${source}`,
    ...(dialect.settings ?? []),
    "limits:",
    version && `  time_limit: ${timeLimit}`,
    `  memory: ${DEFAULT_MEGABYTES}`,
    passes && `  validation_passes: ${passes}`,
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

function listSamples(statement: string): Files {
  const files: Files = {};
  const add = (index: number, texts: Files): void => {
    for (const [ending, text] of Object.entries(texts))
      files[`data/sample/${index + 1}.${ending}`] = text;
  };
  const outputs = samplesOf(statement, "output");
  samplesOf(statement, "input").forEach((input, index) =>
    add(index, { in: input, ans: outputs[index] }),
  );
  samplesOf(statement, "interaction").forEach((interaction, index) => {
    const [firstRun] = interaction.split("---\n");
    const said = (prefix: string): string =>
      firstRun.replace(/^(.)(.*\n)/gm, (_, sign: string, line: string) =>
        sign === prefix ? line : "",
      );
    add(index, {
      in: said("<"),
      ans: "",
      interaction,
      "in.download": said("<"),
      "ans.download": said(">"),
    });
  });
  return files;
}

async function listSecretTests(
  problem: BuiltIn,
  { options }: Variant,
  seed: number,
  samples: Files,
): Promise<Files> {
  const rules = problem.rules(options);
  const files: Files = {};
  // Tiny cases can come out alike, and the tools object to that.
  const seen = new Set(
    Object.entries(samples).flatMap(([path, text]) => (path.endsWith(".in") ? text : [])),
  );
  for (const [index, { slug = "case", create }] of rules.suite(seed).entries()) {
    const input = await create();
    const text = rules.format(input);
    if (seen.has(text)) continue;
    seen.add(text);
    const base = `data/secret/${String(index + 1).padStart(3, "0")}-${slug}`;
    files[`${base}.in`] = text;
    // No file can hold the answer to a dialogue.
    const answer = problem.isInteractive ? "" : problem.solve(input, options).output;
    files[`${base}.ans`] = typeof answer === "string" ? answer : decodeText(answer);
  }
  return files;
}

function listSubmissions(
  assets: string,
  { slowSolutions = [] }: Variant,
  { languages }: Dialect,
): Files {
  const read = (extension: string): string =>
    readFileSync(join(assets, `solution.${extension}`), "utf8");
  const files: Files = { "submissions/wrong_answer/starter.cpp": cutStarter(read("cpp")) };
  // The tools object to a solution that comes near half of the time limit.
  for (const extension of languages.filter((language) => !slowSolutions.includes(language))) {
    // The tools take Java's main class from the file's name.
    const name = extension === "java" ? "Main" : "solution";
    files[`submissions/accepted/${name}.${extension}`] = cutSolved(read(extension));
  }
  return files;
}

export async function buildPackage(variant: Variant, options: PackageOptions): Promise<Files> {
  const { assets, format, seed } = options;
  const problem = withCommands(variant.problem);
  const { timeLimit } = problem.rules(variant.options);
  const dialect: Dialect = {
    ...format,
    ...(problem.isInteractive ? format.multiPass : format.batch),
  };

  const statement = readStatement((file) => readFileSync(join(assets, file), "utf8"));
  const render = dialect.statement.endsWith(".html") ? renderHtml : renderTex;
  const samples = listSamples(statement);
  return {
    "problem.yaml": describeProblem(titleOf(statement), problem, timeLimit, dialect),
    ...(dialect.timeLimitFile && { [dialect.timeLimitFile]: `${timeLimit}\n` }),
    [dialect.statement]: await render(dialect.version ? statement : withoutTimeLimit(statement)),
    ...samples,
    ...(await listSecretTests(problem, variant, seed, samples)),
    "input_validators/check_input.cpp": readValidator(join(assets, "check_input.cpp")),
    [`${dialect.outputValidator}/check_output.cpp`]: readValidator(
      join(assets, "check_output.cpp"),
    ),
    ...listSubmissions(assets, variant, dialect),
    ...dialect.files,
  };
}
