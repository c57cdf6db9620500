import { statSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Picture } from "@grid/grid-io";
import { UsageError, within } from "@grid/runner";
import type { Command } from "commander";
import { ENCODING } from "../io/encoding";
import { canColor, isTerminal, note, STDOUT, writeOutput } from "../io/output";
import { Source } from "../io/source";
import { writeWholeFile } from "../io/whole-file";
import { parserOf } from "../problems";
import type { ReadFlags } from "../problems/commands";
import { FILE_OPERAND, STRICT } from "./common";
import { addProblemCommand } from "./problem-command";

const WRITERS: Record<string, (picture: Picture) => string> = {
  ".svg": (picture) => picture.toSvg(),
  ".html": (picture) => picture.toHtml(),
};

function pictureFile(path: string): string {
  if (extname(path).toLowerCase() in WRITERS) return path;
  throw new UsageError("Expected a name that ends in .svg or .html.");
}

function isSameFile(...paths: string[]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

function showInTerminal(picture: Picture): void {
  writeOutput(picture.toText({ color: canColor() }));
  if (!isTerminal(STDOUT)) return;
  // The rows of a grid begin with their number. Sentences may wrap without harm.
  const rows = picture.toText().match(/^ *\d+ .*/gm) ?? [];
  if (rows.some((row) => row.length > process.stdout.columns)) {
    note("the picture is wider than this terminal; pipe it to less -S, or add --out picture.html");
  }
}

export function addRender(program: Command): void {
  addProblemCommand<ReadFlags & { out?: string }>(program, {
    name: "render",
    description: "draw in the terminal, or write an SVG or an HTML replay",
    operands: FILE_OPERAND,
    flags: [
      STRICT,
      ENCODING,
      { usage: "--out <file>", help: "write an .svg or .html file", parse: pictureFile },
    ],
    help: `A picture holds up to 512 cells a side.

Examples:
  grid render maze maze.in --start 5,1 --out walk.html
  grid render gamejam match.in --heat-map --out scores.svg
  grid render coloring grid.in --answer grid.out`,
    run(problem, [file], flags) {
      const { out } = flags;
      const source = new Source(file, flags);
      const title = `${problem.name}: ${basename(source.name)}`;
      const picture = problem.render(source.parse(parserOf(problem, flags)), title, flags);
      if (out === undefined) return showInTerminal(picture);
      within(`cannot write ${out}`, () => {
        if (file && isSameFile(file, out)) throw new UsageError("it is the input");
        writeWholeFile(out, WRITERS[extname(out).toLowerCase()](picture));
      });
      note(`wrote ${out}`);
    },
  });
}
