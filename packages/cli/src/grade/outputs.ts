// Where the sheet and the reports go.
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmdirSync,
  statSync,
} from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { UsageError, within } from "../errors";
import { isFolder } from "../io/list-files";
import { writeWholeFile } from "../io/whole-file";
import { checkOutFolder } from "../judge/save";
import { languageOf } from "../judge/sources/languages";
import type { GradeFlags } from "./flags";
import { isZip } from "./zip";

const UNFINISHED = /\.unfinished-\d+(?=\.[^.\\/]*$|$)/;

/** An earlier grading may have left these among the submissions. */
export function isOutput(path: string, { csv, out }: GradeFlags): boolean {
  const [sheet, folder] = [csv, out].map((own) => own && resolve(own));
  return resolve(path) === folder || resolve(path).replace(UNFINISHED, "") === sheet;
}

/** Asking the system is not enough: it tells root that it may write anywhere. */
function assertWritable(folder: string): void {
  rmdirSync(mkdtempSync(join(folder, ".grid-")));
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** Finds a bad `--csv` or `--out` before the grading, which can take long. */
export function checkOutputs({ csv, out }: GradeFlags): void {
  if (csv !== undefined) {
    within(`cannot use --csv ${csv}`, () => {
      if (isFolder(csv) || !csv) throw new UsageError("it is a folder");
      if (languageOf(csv)) throw new UsageError("that is the name of a source file");
      if (isZip(csv)) throw new UsageError("that is the name of a zip");
      if (existsSync(csv) && /\.(xlsx?|ods|numbers)$/i.test(csv))
        throw new UsageError("it would replace a workbook with plain text");
      if (existsSync(csv)) accessSync(csv, constants.W_OK);
      else if (!out || resolve(out) !== resolve(dirname(csv))) assertWritable(dirname(csv));
    });
  }
  if (out === undefined) return;
  checkOutFolder(out);
  within(`cannot use --out ${out}`, () => assertWritable(nearestExisting(resolve(out))));
}

/** An unfinished sheet never replaces an earlier one. Gives the path that was written. */
export function writeSheet(path: string, csv: string, isFinished: boolean): string {
  const { dir, name, ext } = parse(path);
  let free = path;
  for (let number = 1; !isFinished && statSync(free, { throwIfNoEntry: false })?.isFile(); number++)
    free = join(dir, `${name}.unfinished-${number}${ext}`);
  within(`cannot write ${free}`, () => {
    mkdirSync(dirname(free), { recursive: true });
    writeWholeFile(free, csv);
  });
  return free;
}
