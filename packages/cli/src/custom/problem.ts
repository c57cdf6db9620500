// A user's own problem: what its flags give, and for the rest what its folder holds.
import { GridError, isGridError } from "@grid/grid-io";
import { escapeControls, plural } from "@grid/grid-io/internal/text";
import { parseShape, type Parts } from "@grid/judge/internal";
import type { TestFile } from "../own-tests/find-tests";

/** Each kind of program that a problem may have, with its file's name in a folder. */
export const STEMS = {
  reference: "solution",
  checker: "checker",
  validator: "validator",
  generator: "generator",
} as const;

export type Role = keyof typeof STEMS;
export const ROLES = Object.keys(STEMS) as Role[];

/** Its programs are given as paths, since nothing has been built yet. */
export interface CustomProblem
  extends Partial<Record<Role, string>>, Pick<Parts, "shape" | "tolerance"> {
  /** The shape's file, if it came from one. */
  readonly shapeFile?: string;
  /** The files and folders of its samples. */
  readonly samples: readonly string[];
  /** What its folder holds that is not used, though one might expect it to be. */
  readonly notes: readonly string[];
}

const BEYOND_SHAPES =
  "grid stress --help has all that a shape can say. For any other input, give --generator FILE; for another rule, --validator FILE.";

/** `origin` names the shape in an error. */
export function readShape(text: string, origin: string): Parts["shape"] {
  try {
    return parseShape(text);
  } catch (error) {
    if (!isGridError(error)) throw error;
    const advice = error.code === "bad-shape" ? `\n${BEYOND_SHAPES}` : "";
    throw new GridError(error.code, `${escapeControls(origin)}: ${error.message}${advice}`);
  }
}

/** `tests` are the files that were found under `paths`. */
export function describeParts(
  problem: CustomProblem,
  paths: readonly string[],
  tests: readonly TestFile[],
): string {
  const parts = [
    tests.length > 0 && `${plural(tests.length, "sample")} from ${paths.join(" and ")}`,
    problem.shapeFile && `the shape in ${problem.shapeFile}`,
    ...ROLES.map((role) => problem[role] && `the ${role} ${problem[role]}`),
  ];
  return `Using ${parts.filter(Boolean).join(", ")}.`;
}
