// Arithmetic on a shape's numbers. A variable is an index into a list of values.

export interface Product {
  readonly factor: number;
  /** In order. A variable that is squared stands twice. */
  readonly variables: readonly number[];
}

/** A sum of products. Two have the same variables only if one factor could not hold them exactly. */
export type Term = readonly Product[];

export const constant = (factor: number): Term => [{ factor, variables: [] }];
export const variable = (index: number): Term => [{ factor: 1, variables: [index] }];

export function add(...terms: Term[]): Term {
  const sums = new Map<string, Product>();
  for (const { factor, variables } of terms.flat()) {
    const key = variables.join();
    sums.set(key, { factor: factor + (sums.get(key)?.factor ?? 0), variables });
  }
  return [...sums.values()].filter(({ factor }) => factor !== 0);
}

export function multiply(left: Term, right: Term): Term {
  const times = (a: Product, b: Product): Product => ({
    factor: a.factor * b.factor,
    variables: [...a.variables, ...b.variables].sort((x, y) => x - y),
  });
  return add(left.flatMap((a) => right.map((b) => times(a, b))));
}

export function subtract(left: Term, right: Term): Term {
  const products = [...left, ...multiply(constant(-1), right)];
  const merged = add(products);
  return merged.every(({ factor }) => Number.isSafeInteger(factor)) ? merged : products;
}

export function variablesOf(...terms: Term[]): number[] {
  return [...new Set(terms.flat().flatMap(({ variables }) => variables))];
}

function evaluateExactly(term: Term, values: readonly number[]): bigint {
  let sum = 0n;
  for (const { factor, variables } of term)
    sum += variables.reduce((product, index) => product * BigInt(values[index]), BigInt(factor));
  return sum;
}

/** Only the result is rounded, and only past 2⁵³, so its sign is always right. */
export function evaluate(term: Term, values: readonly number[]): number {
  let [sum, size] = [0, 0];
  for (const { factor, variables } of term) {
    let product = factor;
    for (const index of variables) product *= values[index];
    sum += product;
    size += Math.abs(product);
  }
  return size <= Number.MAX_SAFE_INTEGER ? sum : Number(evaluateExactly(term, values));
}
