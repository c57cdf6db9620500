// The statements that say which inputs are allowed.
import { isGridError } from "@grid/grid-io";
import type { Condition, GridPart, Rule } from "../shape";
import { constant, evaluate, subtract, type Term, variable, variablesOf } from "../term";
import { intersect, toValueSet, type ValueSet } from "../value-set";
import { refuseAmbiguity } from "./ambiguity";
import type { Layout } from "./read-layout";
import { readIntegerRange, readSymbolRange, readTerm, readValues } from "./read-terms";
import type { Statement } from "./statement";

/** A term, or a count: for each grid that may hold its values, a term. */
type Operand = { readonly term: Term } | { readonly byGrid: ReadonlyMap<number, Term> };

const COMPARISON = /<=|>=|!=|[<>=≤≥]/;

export function isRule({ text }: Statement): boolean {
  return (
    /^(?:at|border|count)\b/.test(text) ||
    ((COMPARISON.test(text) || text.includes("≠")) && !/\b(?:chars|ints)\b/.test(text))
  );
}

function termsOf(condition: Condition): readonly Term[] {
  if (condition.kind === "not-negative") return [condition.term];
  if (condition.kind === "at") return [condition.row, condition.col];
  return condition.kind === "differ" ? condition.terms : [];
}

/** Gathers a shape's rules, and which variables they limit from below. */
export class RuleBook {
  readonly rules: Rule[] = [];
  readonly limitedFromBelow = new Set<number>();
  /** Those of them that stay so when every list is empty. */
  readonly limitedOutsideLists = new Set<number>();

  constructor(private readonly layout: Layout) {}

  add(text: string, condition: Condition): void {
    const variables = variablesOf(...termsOf(condition));
    const [list] = this.listsOf(variables);
    this.rules.push({ ...condition, text, variables, list });
  }

  /** Adds `lesser <= greater`. */
  order(text: string, lesser: Term, greater: Term): void {
    this.add(text, { kind: "not-negative", term: subtract(greater, lesser) });
  }

  read(statement: Statement): void {
    const first = this.rules.length;
    if (statement.take(/at\b/)) this.readAt(statement);
    else if (statement.take(/border\b/))
      this.add(statement.text, { kind: "border", values: this.readCellValues(statement) });
    else this.readChain(statement);
    if (this.rules.slice(first).some(({ variables }) => this.listsOf(variables).length > 1))
      statement.fail("found names from two lists, expected a rule about one list at a time");
  }

  /** `terms` are those of the rule that limits it. */
  private markLimited(index: number, ...terms: Term[]): void {
    this.limitedFromBelow.add(index);
    if (this.listsOf(variablesOf(...terms)).length === 0) this.limitedOutsideLists.add(index);
  }

  private listsOf(indices: readonly number[]): number[] {
    const variables = indices.map((index) => this.layout.variables[index]);
    return [...new Set(variables.flatMap(({ role, part = [] }) => (role === "count" ? [] : part)))];
  }

  private firstGrid(statement: Statement): GridPart {
    const grid = this.layout.parts.find((part) => part.kind === "grid");
    return grid ?? statement.fail("found a rule about cells, expected a grid in the shape too");
  }

  private readCellValues(statement: Statement): ValueSet {
    const { isText, values, written } = this.firstGrid(statement);
    const from = statement.skipBlanks();
    const ranges = readValues(statement, isText);
    if (ranges.some((range) => intersect([range], values).length === 0))
      statement.fail(`found a value that no cell holds, expected some of ${written}`, from);
    refuseAmbiguity(statement, from, isText);
    return intersect(toValueSet(ranges), values);
  }

  private readAt(statement: Statement): void {
    const { variables } = this.layout;
    const grid = this.firstGrid(statement);
    const row = readTerm(statement, variables);
    statement.expect(/,/, "a comma, and then the column");
    const col = readTerm(statement, variables);
    statement.expect(/is\b/, "the word is");
    for (const [axis, term] of [
      ["rows", row],
      ["cols", col],
    ] as const) {
      this.order(statement.text, constant(1), term);
      this.order(statement.text, term, grid[axis]);
      const origin =
        1 -
        evaluate(
          term,
          variables.map(() => 0),
        );
      for (const index of variablesOf(term).filter((index) => variables[index].role === "number")) {
        variables[index].position ??= { axis, origin };
        this.markLimited(index, term);
      }
    }
    this.add(statement.text, { kind: "at", row, col, values: this.readCellValues(statement) });
  }

  /** The same words can be a symbol to one grid and a number to another, so each reads them anew. */
  private readCount(statement: Statement): Operand {
    const { parts, variables } = this.layout;
    const first = this.firstGrid(statement);
    const isQuoted = statement.take(/"(?=\S+?"\s*(?:[,<>=≤≥]|$))/) !== undefined;
    const from = statement.at;
    const byGrid = new Map<number, Term>();
    let end = from;
    for (const [part, grid] of parts.entries()) {
      if (grid.kind !== "grid") continue;
      statement.at = from;
      try {
        const counted = intersect(
          [(grid.isText ? readSymbolRange : readIntegerRange)(statement)],
          grid.values,
        );
        const name = `count ${statement.text.slice(from, statement.at).trim()}`;
        if (isQuoted) statement.expect(/"/, "a quote");
        if (counted.length === 0 || statement.take(/(?=[,<>=≤≥!]|$)/) === undefined) continue;
        const known = variables.findIndex(
          (other) => other.part === part && `${other.counted}` === `${counted}`,
        );
        byGrid.set(
          part,
          variable(known >= 0 ? known : variables.push({ name, role: "count", part, counted }) - 1),
        );
        end = statement.at;
      } catch (error) {
        if (!isGridError(error)) throw error;
      }
    }
    statement.at = end;
    if (byGrid.size > 0) return { byGrid };
    return statement.reject(
      `one symbol, value or range that a grid holds, out of ${first.written}`,
    );
  }

  private readList(statement: Statement, takesLiterals: boolean): Operand[] {
    const operands: Operand[] = [];
    const from = statement.skipBlanks();
    do {
      operands.push(
        statement.take(/count\b/)
          ? this.readCount(statement)
          : { term: readTerm(statement, this.layout.variables) },
      );
    } while (statement.take(/,/));
    const hasLiteral = operands.some(
      (operand) => "term" in operand && variablesOf(operand.term).length === 0,
    );
    if (operands.length > 1 && hasLiteral && !takesLiterals)
      statement.fail(
        "found a number next to a comma, expected only names in a list; write 2500, not 2,500",
        from,
        statement.at,
      );
    return operands;
  }

  /** The terms that some operands stand for: once, or if there are counts, once for each grid. */
  private spellOut(statement: Statement, operands: Operand[]): Term[][] {
    const counts = operands.flatMap((operand) => ("byGrid" in operand ? operand.byGrid : []));
    const grids = [...(counts[0]?.keys() ?? [0])].filter((grid) =>
      counts.every((count) => count.has(grid)),
    );
    if (grids.length === 0)
      statement.fail("found counts in different grids, expected values that one grid holds");
    return grids.map((grid) =>
      operands.map((operand) =>
        "term" in operand ? operand.term : (operand.byGrid.get(grid) as Term),
      ),
    );
  }

  private readChain(statement: Statement): void {
    const { text } = statement;
    const isDifference = text.includes("!=") && !/\bcount\s*!=/.test(text);
    let left = this.readList(statement, isDifference);
    let links = 0;
    do {
      const sign = statement.expect(COMPARISON, "one of <=, <, =, >=, > and !=");
      const right = this.readList(statement, isDifference);
      if (sign === "!=") {
        if (links > 0 || statement.take(/$/) === undefined)
          statement.fail("found != in a chain, expected it alone between two lists");
        if (left.length !== right.length)
          statement.fail(
            `found lists of ${left.length} and ${right.length}, expected the same length on both sides of !=`,
          );
        for (const all of this.spellOut(statement, [...left, ...right])) {
          const terms = right.map((_, at) => subtract(all[at], all[right.length + at]));
          this.add(text, { kind: "differ", terms });
        }
        return;
      }
      if (sign === "=" && left.length > 1 && right.length > 1)
        statement.fail("found = between two lists, expected one rule for each pair");
      for (const pair of left.flatMap((a) => right.map((b) => [a, b])))
        for (const [a, b] of this.spellOut(statement, pair)) this.compare(text, a, sign, b);
      left = right;
      links++;
    } while (statement.take(/$/) === undefined);
  }

  private compare(text: string, a: Term, sign: string, b: Term): void {
    const gap = constant(sign === "<" || sign === ">" ? 1 : 0);
    const isRising = /[<≤]/.test(sign);
    const pairs =
      sign === "="
        ? [
            [a, b],
            [b, a],
          ]
        : [isRising ? [a, b] : [b, a]];
    for (const [lesser, greater] of pairs) {
      this.order(text, lesser, subtract(greater, gap));
      // Only a side with one name is limited by this: a + b >= 5 does not let a be negative.
      const [name, other] = variablesOf(greater);
      if (
        other === undefined &&
        greater.some(({ factor, variables }) => variables.length === 1 && factor > 0)
      )
        this.markLimited(name, lesser, greater);
    }
  }
}
