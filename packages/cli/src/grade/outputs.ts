// Where the sheet and the reports go.
import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  rmdirSync,
  statSync,
} from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { isFolder, isZip, languageOf, UsageError, within } from "@grid/runner";
import { writeWholeFile } from "../io/whole-file";
import { checkOutFolder } from "../run/save";
import type { GradeSettings } from "./settings";

const SET_ASIDE = /\.(unfinished|earlier)-\d+(?=\.[^.\\/]*$|$)/;

/** An earlier grading may have left these among the submissions. */
export function isOutput(path: string, { csv, out }: GradeSettings): boolean {
  const [sheet, folder] = [csv, out].map((own) => own && resolve(own));
  return resolve(path) === folder || resolve(path).replace(SET_ASIDE, "") === sheet;
}

/** Asking the system is not enough: it tells root that it may write anywhere. */
function assertWritable(folder: string): void {
  rmdirSync(mkdtempSync(join(folder, ".grid-")));
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** Finds a bad `--csv` or `--out` before the grading, which can take long. */
export function checkOutputs({ csv, out }: GradeSettings): void {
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

/** /dev/stdout may lead to a file, which is no earlier sheet. */
const isDevice = (path: string): boolean => resolve(path).startsWith("/dev/std");

function findFreeName(path: string, mark: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const free = join(dir, `${name}.${mark}-${number}${ext}`);
    if (!lstatSync(free, { throwIfNoEntry: false })) return free;
  }
}

/** An earlier sheet may hold a teacher's own marks, so it is always kept. Gives a note that says where. */
export function writeSheet(path: string, csv: string, isFinished: boolean): string[] {
  return within(`cannot write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    if (!statSync(path, { throwIfNoEntry: false })?.isFile() || isDevice(path)) {
      writeWholeFile(path, csv);
      return [];
    }
    const aside = findFreeName(path, isFinished ? "earlier" : "unfinished");
    // A copy leaves the sheet its links, its owner and its mode.
    if (isFinished) copyFileSync(path, aside, constants.COPYFILE_EXCL);
    writeWholeFile(isFinished ? path : aside, csv);
    return isFinished
      ? [`The earlier ${path} is kept as ${aside}.`]
      : [`The unfinished sheet is in ${aside}, and ${path} is as it was.`];
  });
}
