import type { Choice, Problem } from "../problem";
import * as list from "./list";

/**
 * A problem, by the name that the command gives it.
 *
 * @useDeclaredType
 * @example
 * ```js
 * const silent = () => {};
 * (await judge("maze", silent)).verdict; // => "WA"
 * ```
 */
export type ProblemName = keyof typeof list;

const rankOf = ({ rank = Number.MAX_SAFE_INTEGER }: Problem): number => rank;

export const PROBLEMS: readonly Problem[] = Object.values<Problem>(list).sort(
  (a, b) => rankOf(a) - rankOf(b),
);

/** A problem as a contest poses it. */
export interface Variant extends Partial<Choice> {
  readonly name: string;
  readonly problem: Problem;
  readonly options: object;
  /** Where its statement, programs and validators are, below this package's `src`. */
  readonly folder: string;
}

/** The default comes first. */
export function variantsOf(problem: Problem): Variant[] {
  const { name, variants } = problem;
  const folder = `problems/${name}/contest`;
  if (!variants) return [{ name, problem, options: {}, folder }];
  return variants.choices.map((choice, at) => {
    const suffix = at === 0 ? "" : `-${choice.value}`;
    const options = { [variants.option]: choice.value };
    return { ...choice, name: name + suffix, problem, options, folder: folder + suffix };
  });
}

export const VARIANTS: readonly Variant[] = PROBLEMS.flatMap(variantsOf);
