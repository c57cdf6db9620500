// Arithmetic on a shape's names.
import { max, min, plus, remainder, times, type Whole } from "./whole";

/** Numbers by name. */
export type Values = Readonly<Record<string, Whole>>;

export interface Product {
  readonly factor: Whole;
  /** In order. A name that is squared stands twice. */
  readonly names: readonly string[];
  /** Its other factors, in the order of their keys. Most products have none. */
  readonly calls?: readonly Call[];
}

export const OPERATORS = { min, max, "%": remainder };

/** What cannot be multiplied out. */
export interface Call {
  readonly operator: keyof typeof OPERATORS;
  readonly operands: readonly Term[];
  /** The same for calls that are written alike. */
  readonly key: string;
}

/** A sum of products, no two of which differ only in their factor. */
export type Term = readonly Product[];

export const constant = (factor: Whole): Term => [{ factor, names: [] }];
export const named = (name: string): Term => [{ factor: 1, names: [name] }];

export const ZERO: Term = [];
export const ONE: Term = [{ factor: 1, names: [] }];

const keyOf = ({ names, calls = [] }: Product): string =>
  [...names, ...calls.map(({ key }) => key)].join("\n");

export function add(...terms: Term[]): Term {
  const sums = new Map<string, Product>();
  for (const product of terms.flat()) {
    const key = keyOf(product);
    sums.set(key, { ...product, factor: plus(product.factor, sums.get(key)?.factor ?? 0) });
  }
  return [...sums.values()].filter(({ factor }) => factor !== 0);
}

export function multiply(left: Term, right: Term): Term {
  function join(a: Product, b: Product): Product {
    const product = { factor: times(a.factor, b.factor), names: [...a.names, ...b.names].sort() };
    const calls = [...(a.calls ?? []), ...(b.calls ?? [])].sort((x, y) => (x.key < y.key ? -1 : 1));
    return calls.length > 0 ? { ...product, calls } : product;
  }
  return add(left.flatMap((a) => right.map((b) => join(a, b))));
}

/** One with no names is worked out at once. */
export function call(operator: Call["operator"], operands: readonly Term[]): Term {
  const spell = (term: Term): string => term.map((own) => `${own.factor} ${keyOf(own)}`).join("+");
  const key = `${operator}(${operands.map(spell)})`;
  const term = [{ factor: 1, names: [], calls: [{ operator, operands, key }] }];
  return namesIn(term).length > 0 ? term : constant(evaluate(term, {}));
}

export const subtract = (left: Term, right: Term): Term => add(left, multiply(constant(-1), right));

export function namesIn(...terms: Term[]): string[] {
  const inCalls = (calls: readonly Call[]): string[] =>
    calls.flatMap(({ operands }) => namesIn(...operands));
  return [
    ...new Set(terms.flat().flatMap(({ names, calls = [] }) => [...names, ...inCalls(calls)])),
  ];
}

export function evaluate(term: Term, values: Values): Whole {
  let sum: Whole = 0;
  for (const { factor, names, calls } of term) {
    let product = factor;
    for (const name of names) product = times(product, values[name]);
    if (calls)
      for (const { operator, operands } of calls)
        product = times(
          product,
          operands.map((own) => evaluate(own, values)).reduce(OPERATORS[operator]),
        );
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
