// `2 <= n,m <= 50` and `a,b != c,d`. Choosing each number within what the earlier ones leave it brings
// these about, and keeps them in a cut.
import type { Builder, Kind } from "../language/builder";
import { readTerm, type TermOptions } from "../language/read-terms";
import type { Statement } from "../language/statement";
import type { Part } from "../shape";
import { evaluate, namesIn, ONE, subtract, type Term, type Values, ZERO } from "../term";
import type { Grid } from "../parts/grid";
import { gridsFor } from "./cells";
import { readCount } from "./count";
import { nameTotal, refuseMixedTotal } from "./total";

/** A term, or a count: for each grid that may hold its values, a term. */
type Operand = { readonly term: Term } | { readonly byGrid: ReadonlyMap<Part, Term> };

/** Each sign as a shape writes it, and as statements do. */
const SIGNS = {
  "<=": /<=|[≤≦]|\\leq?/,
  ">=": />=|[≥≧]|\\geq?/,
  "!=": /!=/,
  "<": /</,
  ">": />/,
  "=": /=/,
};

function readSign(statement: Statement): string {
  const found = Object.entries(SIGNS).find(([, pattern]) => statement.take(pattern));
  return found?.[0] ?? statement.reject("one of <=, <, =, >=, > and !=");
}

function readOperands(statement: Statement, builder: Builder, findGrids: () => Grid[]): Operand[] {
  const options: TermOptions = {
    nameTotal: (term, written) => nameTotal(term, written, statement, builder),
  };
  const operands: Operand[] = [];
  const from = statement.skipBlanks();
  do {
    operands.push(
      statement.take(/count\b/)
        ? { byGrid: readCount(statement, findGrids(), builder) }
        : { term: readTerm(statement, builder, options) },
    );
  } while (statement.take(/,/));
  const isDifference = statement.text.includes("!=") && !/\bcount\s*!=/.test(statement.text);
  const hasLiteral = operands.some(
    (operand) => "term" in operand && namesIn(operand.term).length === 0,
  );
  if (operands.length > 1 && hasLiteral && !isDifference)
    statement.fail(
      "found a number next to a comma, expected only names in a list; write 2500, not 2,500",
      from,
      statement.at,
    );
  return operands;
}

/** The terms that some operands stand for: once, or if there are counts, once for each grid. */
function spellOut(statement: Statement, operands: Operand[]): Term[][] {
  if (operands.every((operand) => "term" in operand)) return [operands.map(({ term }) => term)];
  const counts = operands.flatMap((operand) => ("byGrid" in operand ? operand.byGrid : []));
  const grids = [...counts[0].keys()].filter((grid) => counts.every((count) => count.has(grid)));
  if (grids.length === 0)
    statement.fail("found counts in different grids, expected values that one grid holds");
  return grids.map((grid) =>
    operands.map((operand) =>
      "term" in operand ? operand.term : (operand.byGrid.get(grid) as Term),
    ),
  );
}

function addDifference(
  statement: Statement,
  left: Operand[],
  right: Operand[],
  builder: Builder,
): void {
  if (left.length !== right.length)
    statement.fail(
      `found lists of ${left.length} and ${right.length}, expected the same length on both sides of !=`,
    );
  for (const all of spellOut(statement, [...left, ...right])) {
    const gaps = right.map((_, at) => subtract(all[at], all[right.length + at]));
    refuseMixedTotal(namesIn(...gaps), statement, builder);
    builder.addRule({
      text: statement.written,
      names: namesIn(...gaps),
      holds: (values: Values) => gaps.some((gap) => evaluate(gap, values) !== 0),
    });
  }
}

function addOrder(text: string, a: Term, sign: string, b: Term, builder: Builder): void {
  function rise(lesser: Term, greater: Term): void {
    builder.order(text, lesser, subtract(greater, sign === "<" || sign === ">" ? ONE : ZERO));
    // Only a side with one name is limited by this: a + b >= 5 does not let a be negative.
    const [name, other] = namesIn(greater);
    if (
      other === undefined &&
      greater.some(({ factor, names }) => names.length === 1 && factor > 0)
    )
      builder.markLimited(name, lesser, greater);
  }
  if (!sign.includes(">")) rise(a, b);
  if (!sign.includes("<")) rise(b, a);
}

export const comparison: Kind = {
  find: (text) => text.search(/^count\b|!=|[<>=≤≥≦≧≠]|\\[lg]e/),
  parse(statement, builder) {
    // A label is only for a rule that counts.
    let grids: Grid[] | undefined;
    const findGrids = (): Grid[] => (grids ??= gridsFor(statement, builder));
    let left = readOperands(statement, builder, findGrids);
    for (let links = 0; links === 0 || !statement.isOver(); links++) {
      const sign = readSign(statement);
      const right = readOperands(statement, builder, findGrids);
      if (sign === "!=") {
        if (links > 0 || !statement.isOver())
          statement.fail("found != in a chain, expected it alone between two lists");
        return addDifference(statement, left, right, builder);
      }
      if (sign === "=" && left.length > 1 && right.length > 1)
        statement.fail("found = between two lists, expected one rule for each pair");
      for (const pair of left.flatMap((a) => right.map((b) => [a, b])))
        for (const [a, b] of spellOut(statement, pair)) {
          refuseMixedTotal(namesIn(a, b), statement, builder);
          addOrder(statement.written, a, sign, b, builder);
        }
      left = right;
    }
  },
};
