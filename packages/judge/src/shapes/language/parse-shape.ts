import { GridError } from "@grid/grid-io";
import { narrowAll } from "../bounds";
import { type GridPart, rulesOutsideLists, type Shape, TESTS, variablesWhere } from "../shape";
import { add, constant, multiply, subtract, variable } from "../term";
import { intersect, sizeOf } from "../value-set";
import { readLayout } from "./read-layout";
import { isRule, RuleBook } from "./read-rules";
import { splitStatements } from "./statement";

const ONE = constant(1);

function addLimitsOfSizes(shape: Shape, book: RuleBook): void {
  if (!shape.repeat) book.order("there is one case", variable(TESTS), ONE);
  for (const [index, part] of shape.parts.entries()) {
    if (part.kind === "list") book.order("no list has fewer than 0 lines", [], part.rows);
    if (part.kind !== "grid") continue;
    for (const side of [part.rows, part.cols]) book.order("a side is never 0", ONE, side);
    const counts = variablesWhere(shape, ({ part }) => part === index);
    const setOf = (count: number): GridPart["values"] => shape.variables[count].counted ?? [];
    for (const count of counts) {
      // With it, the counts that have no value in common with it or with each other.
      const apart = [count];
      for (const other of counts)
        if (apart.every((kept) => intersect(setOf(kept), setOf(other)).length === 0))
          apart.push(other);
      if (sizeOf(apart.flatMap(setOf)) === sizeOf(part.values))
        book.order(
          "each cell holds some value",
          multiply(part.rows, part.cols),
          add(...apart.map(variable)),
        );
      for (const rule of index === shape.firstGrid ? [...shape.rules] : []) {
        if (
          rule.kind !== "border" ||
          sizeOf(intersect(rule.values, setOf(count))) < sizeOf(rule.values)
        )
          continue;
        // A border has at least a row and a column.
        book.order(rule.text, subtract(add(part.rows, part.cols), ONE), variable(count));
      }
      book.order("a count is never negative", [], variable(count));
      book.order(
        "a count is at most the grid's cells",
        add(...apart.map(variable)),
        multiply(part.rows, part.cols),
      );
    }
  }
}

/** A cell that cannot hold what the border does is inside it. Knowing that spares many tries. */
function keepOffBorder({ parts, firstGrid, rules }: Shape, book: RuleBook): void {
  for (const rule of [...rules]) {
    if (rule.kind !== "at") continue;
    const border = rules.find(
      (other) => other.kind === "border" && intersect(other.values, rule.values).length === 0,
    );
    if (!border) continue;
    const text = `${rule.text}; ${border.text}`;
    const { rows, cols } = parts[firstGrid] as GridPart;
    for (const [term, side] of [
      [rule.row, rows],
      [rule.col, cols],
    ]) {
      book.order(text, constant(2), term);
      book.order(text, term, subtract(side, ONE));
    }
  }
}

/** A number is at least 1, unless a rule limits it from below and that leads to a least value. */
function addLowerBounds(shape: Shape, book: RuleBook): void {
  const limit = (index: number): void =>
    book.order(
      `${shape.variables[index].name} >= 1, as no rule limits it from below`,
      ONE,
      variable(index),
    );
  const numbers = variablesWhere(shape, ({ role }) => role !== "count");
  for (const index of numbers) if (!book.limitedFromBelow.has(index)) limit(index);
  if (shape.repeat === "counted")
    book.order("the number of cases is never negative", [], variable(TESTS));
  for (const index of numbers) if (narrowAll(shape).least[index] === -Infinity) limit(index);
}

/** In `h; n; n lines r; r <= h`, only the lines keep h from being negative, and there may be none. */
function keepBoundsWithoutLines(shape: Shape, book: RuleBook): void {
  if (shape.rules.every(({ list }) => list === undefined)) return;
  const { least } = narrowAll(shape);
  const limit = (index: number): void => {
    const bound = Math.min(1, least[index]);
    const text = `${shape.variables[index].name} >= ${bound}, as no rule outside a list limits it from below`;
    book.order(text, constant(bound), variable(index));
  };
  const named = variablesWhere(shape, ({ part }) => part === undefined).filter((index) =>
    book.limitedFromBelow.has(index),
  );
  for (const index of named) if (!book.limitedOutsideLists.has(index)) limit(index);
  for (const index of named)
    if (narrowAll({ ...shape, rules: rulesOutsideLists(shape) }).least[index] === -Infinity)
      limit(index);
}

/** Throws `bad-shape`, with the statement marked, or `impossible-shape` if its bounds contradict each other. */
export function parseShape(text: string): Shape {
  const statements = splitStatements(text);
  const layout = readLayout(statements.filter((statement) => !isRule(statement)));
  const book = new RuleBook(layout);
  for (const statement of statements.filter(isRule)) book.read(statement);
  if (layout.parts.length === 0)
    throw new GridError(
      "bad-shape",
      "found no line of numbers and no grid, expected a shape such as n m; n x m chars .#",
    );

  const firstGrid = layout.parts.findIndex(({ kind }) => kind === "grid");
  const shape = { ...layout, firstGrid, rules: book.rules };
  addLimitsOfSizes(shape, book);
  keepOffBorder(shape, book);
  addLowerBounds(shape, book);
  keepBoundsWithoutLines(shape, book);
  narrowAll(shape);
  return shape;
}
