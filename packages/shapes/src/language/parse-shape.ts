import { GridError } from "@grid/grid-io";
import { findBounds } from "../bounds";
import { rulesOutsideLists } from "../fill";
import * as PART_KINDS from "../parts";
import * as RULE_KINDS from "../rules";
import type { Shape } from "../shape";
import { Builder, type Kind } from "./builder";
import { addLowerBounds, keepBoundsWithoutLines } from "./lower-bounds";
import { splitStatements, type Statement } from "./statement";
import { words } from "./words";

function kindOf({ text }: Statement, shape: Shape): Kind {
  const found = [...Object.values<Kind>(PART_KINDS), ...Object.values<Kind>(RULE_KINDS)]
    .map((kind) => ({ kind, at: kind.find(text.trimStart(), shape) }))
    .filter(({ at }) => at >= 0);
  return found.reduce((first, next) => (next.at < first.at ? next : first)).kind;
}

function parse(kind: Kind, statement: Statement, builder: Builder): void {
  kind.parse(statement, builder);
  if (statement.takeLabel())
    statement.reject("a label only before a grid, or before count, at, border or region", 0);
}

function parseRule(kind: Kind, statement: Statement, builder: Builder): void {
  const { rules } = builder.shape;
  const first = rules.length;
  parse(kind, statement, builder);
  if (rules.slice(first).some(({ names }) => builder.listsOf(names).length > 1))
    statement.fail("found names from two lists, expected a rule about one list at a time");
}

function settleBounds(shape: Shape): void {
  const withLines = findBounds(shape.names, shape.rules);
  const withoutLines = findBounds(shape.names, rulesOutsideLists(shape));
  for (const { name, list } of shape.names) {
    const { least, most } = list ? withLines : withoutLines;
    shape.bounds.least[name] = least[name];
    shape.bounds.most[name] = most[name];
  }
}

/** Throws `bad-shape`, with the statement marked, or `impossible-shape` if its bounds contradict each other. */
export function parseShape(text: string): Shape {
  const builder = new Builder();
  const { shape } = builder;
  // A rule may stand before the parts that it is about.
  const rules: [Kind, Statement][] = [];
  const statements = splitStatements(text);
  const isWords = (statement: Statement): boolean =>
    words.find(statement.text.trimStart(), shape) === 0;
  for (const statement of statements.filter(isWords)) parse(words, statement, builder);
  for (const statement of statements.filter((other) => !isWords(other))) {
    const kind = kindOf(statement, shape);
    if (Object.values<Kind>(RULE_KINDS).includes(kind)) rules.push([kind, statement]);
    else parse(kind, statement, builder);
  }
  for (const [kind, statement] of rules) parseRule(kind, statement, builder);
  builder.finish("read");
  if (builder.block.parts.length === 0)
    throw new GridError(
      "bad-shape",
      "found no line of numbers and no grid, expected a shape such as n m; n x m chars .#",
    );
  addLowerBounds(builder);
  keepBoundsWithoutLines(builder);
  builder.finish("bounded");
  builder.block.menders.sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0));
  settleBounds(shape);
  return shape;
}
