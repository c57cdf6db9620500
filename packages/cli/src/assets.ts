// The files that are not code: each problem's statement, solutions and validators.
import { join } from "node:path";
import { type Problem, type Variant, variantsOf } from "@grid/judge/internal";
import { UsageError } from "@grid/runner";

export function findVariant(problem: Problem, flags: object): Variant {
  const variants = variantsOf(problem);
  const option = problem.variants?.option ?? "";
  const asked: unknown = Reflect.get(flags, option) ?? variants[0].value;
  const variant = variants.find(({ value }) => value === asked);
  if (variant) return variant;
  const values = variants
    .map(({ value }) => value)
    .sort()
    .join(" or ");
  throw new UsageError(
    `there is no contest problem with --${option} ${asked}; use --${option} ${values}`,
  );
}

/** The build puts each variant's folder in `dist/assets`. */
export function assetsOf({ folder }: Variant): string {
  return join(__dirname, "assets", folder);
}
