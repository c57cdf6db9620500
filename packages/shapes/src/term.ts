// Arithmetic on a shape's names.
import { plus, times, type Whole } from "./whole";

/** Numbers by name. */
export type Values = Readonly<Record<string, Whole>>;

export interface Product {
  readonly factor: Whole;
  /** In order. A name that is squared stands twice. */
  readonly names: readonly string[];
}

/** A sum of products, no two of which have the same names. */
export type Term = readonly Product[];

export const constant = (factor: Whole): Term => [{ factor, names: [] }];
export const named = (name: string): Term => [{ factor: 1, names: [name] }];

export const ZERO: Term = [];
export const ONE: Term = [{ factor: 1, names: [] }];

export function add(...terms: Term[]): Term {
  const sums = new Map<string, Product>();
  for (const { factor, names } of terms.flat()) {
    const key = names.join("\n");
    sums.set(key, { factor: plus(factor, sums.get(key)?.factor ?? 0), names });
  }
  return [...sums.values()].filter(({ factor }) => factor !== 0);
}

export function multiply(left: Term, right: Term): Term {
  const join = (a: Product, b: Product): Product => ({
    factor: times(a.factor, b.factor),
    names: [...a.names, ...b.names].sort(),
  });
  return add(left.flatMap((a) => right.map((b) => join(a, b))));
}

export const subtract = (left: Term, right: Term): Term => add(left, multiply(constant(-1), right));

export function namesIn(...terms: Term[]): string[] {
  return [...new Set(terms.flat().flatMap(({ names }) => names))];
}

export function evaluate(term: Term, values: Values): Whole {
  let sum: Whole = 0;
  for (const { factor, names } of term) {
    let product = factor;
    for (const name of names) product = times(product, values[name]);
    sum = plus(sum, product);
  }
  return sum;
}

/** The rule that a term is never negative. Narrowing the bounds brings it about, and keeps it in a cut. */
export function notNegative(
  text: string,
  term: Term,
): { text: string; term: Term; names: string[]; holds(values: Values): boolean } {
  return { text, term, names: namesIn(term), holds: (values) => evaluate(term, values) >= 0 };
}

/** A term as a size. One that is too large to be exact is refused in any case. */
export const sizeBy = (term: Term, values: Values): number =>
  Math.max(0, Number(evaluate(term, values)));
