import { basename, resolve } from "node:path";
import { UsageError, within } from "@grid/runner";
import type { Command } from "commander";
import { assetsOf, findVariant } from "../assets";
import { buildPackage } from "../export/build-package";
import { FORMATS } from "../export/formats";
import { refuseExisting, writeFolder, writeWhole, writeZip } from "../export/write-package";
import { oneOf } from "../flags";
import { note } from "../io/output";
import { addProblemCommand } from "./problem-command";
import { drawSeed, SECRET_SEED } from "./secret-seed";

interface ExportFlags {
  readonly out?: string;
  readonly format?: string;
  readonly seed?: number;
}

export function addExport(program: Command): void {
  addProblemCommand<ExportFlags>(program, {
    name: "export",
    description: "write a problem package for a contest system",
    flags: [
      { usage: "--out <path>", help: "the folder or zip to create (required)" },
      {
        usage: "--format <name>",
        help: "icpc (the default), kattis or domjudge",
        parse: oneOf(Object.keys(FORMATS)),
      },
      SECRET_SEED,
    ],
    help: `Formats:
  icpc      a folder in the format 2025-09, for BAPCtools
  kattis    a folder for problemtools: legacy, or 2023-07-draft if interactive
  domjudge  a zip for DOMjudge 9

Name a folder in lowercase letters and digits only. Nothing is ever overwritten.

Examples:
  grid export maze --out maze
  grid export coloring --colors 3 --format domjudge --out coloring3.zip`,
    async run(problem, _, flags) {
      const { out, format: formatName = "icpc", seed = drawSeed() } = flags;
      if (!out) throw new UsageError("export needs --out PATH, the folder or zip to create");
      const format = FORMATS[formatName];
      const variant = findVariant(problem, flags);
      within(`cannot write ${out}`, () => refuseExisting(out));
      const files = await buildPackage(variant, { assets: assetsOf(variant), format, seed });
      const write = format.isZip ? writeZip : writeFolder;
      within(`cannot write ${out}`, () => writeWhole(out, (path) => write(path, files)));

      const tests = Object.keys(files).filter((path) => /^data\/secret\/.*\.in$/.test(path));
      note(`wrote ${out}, with ${tests.length} secret tests from --seed ${seed}`);
      if (!format.isZip && !/^[a-z0-9]+$/.test(basename(resolve(out))))
        note("rename it before use: the tools take only lowercase letters and digits in its name");
    },
  });
}
