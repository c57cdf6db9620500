// The files that are not code: each problem's statement, solutions and validators.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "./errors";

const USUAL_COLORS = 4;

/** The folder of a problem's files, which the build puts beside the bundle. */
export function findAssets(problem: string, colors = USUAL_COLORS): string {
  const variant = colors === USUAL_COLORS ? problem : `${problem}-${colors}`;
  const folder = join(__dirname, "assets", variant);
  if (colors === USUAL_COLORS || existsSync(folder)) return folder;
  throw new UsageError(`there is no contest problem with ${colors} colors; use --colors 3 or 4`);
}
