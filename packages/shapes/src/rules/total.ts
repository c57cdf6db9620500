// `sum(n*m)`, which stands in a comparison for a term's total over all cases, and for a list's words over its lines too.
import { valuesFor } from "../check";
import { casesOf, lookUp, namesWhere, repeatsIn } from "../fill";
import type { Builder } from "../language/builder";
import type { Statement } from "../language/statement";
import type { Fill } from "../shape";
import { evaluate, multiply, named, namesIn, notNegative, subtract, type Term } from "../term";
import { plus, type Whole } from "../whole";

/** Gives the total's name, which is added if it is new. */
export function nameTotal(
  term: Term,
  written: string,
  statement: Statement,
  builder: Builder,
): string {
  const { shape } = builder;
  const name = written.replace(/\s/g, "");
  if (builder.findName(name)) return name;
  const [list, other] = builder.listsOf(namesIn(term));
  if (other) statement.fail("found names from two lists, expected a sum over one list at a time");
  // An equal share of a total would leave out most of what a list's numbers can be.
  const listed = namesIn(term)
    .map((own) => lookUp(shape, own))
    .find((own) => own.list && !own.word);
  if (listed)
    statement.fail(
      `found ${listed.name} of a list in a sum, expected what a case has once, or the lengths of words; bound each ${listed.name} instead`,
    );
  function measure(root: Fill): Whole {
    let total: Whole = 0;
    for (const fill of casesOf(root))
      for (const values of valuesFor({ list }, fill)) total = plus(total, evaluate(term, values));
    return total;
  }
  const ifAllAlike = [...repeatsIn(shape), ...(list ? [list.length] : [])].reduce(multiply, term);
  const [whole, share] = [term, ifAllAlike].map((part) => ({
    ...notNegative(statement.written, subtract(named(name), part)),
    list,
  }));
  shape.totals.push({ name, whole, share });
  return builder.addName({ name, role: "measured", measure }, shape.root).name;
}

/** A total is known only for the whole input, so the names of one case cannot be held to it. */
export function refuseMixedTotal(
  names: readonly string[],
  statement: Statement,
  { shape }: Builder,
): void {
  const outer = namesWhere(shape.root, ({ list }) => !list);
  const inner = names.find((name) => !outer.includes(name));
  if (inner && shape.totals.some(({ name }) => names.includes(name)))
    statement.fail(
      `found ${inner} beside a sum, expected only numbers that stand once in the input`,
    );
}
