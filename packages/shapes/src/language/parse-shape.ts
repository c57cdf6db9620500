import { GridError } from "@grid/grid-io";
import { findBounds } from "../bounds";
import { rulesOutsideLists } from "../fill";
import * as PART_KINDS from "../parts";
import * as RULE_KINDS from "../rules";
import type { Shape } from "../shape";
import { Builder, type Kind } from "./builder";
import { addLowerBounds, keepBoundsWithoutLines } from "./lower-bounds";
import { splitStatements, type Statement } from "./statement";

function kindOf({ text }: Statement, shape: Shape): Kind {
  const found = [...Object.values<Kind>(PART_KINDS), ...Object.values<Kind>(RULE_KINDS)]
    .map((kind) => ({ kind, at: kind.find(text, shape) }))
    .filter(({ at }) => at >= 0);
  return found.reduce((first, next) => (next.at < first.at ? next : first)).kind;
}

function parseRule(kind: Kind, statement: Statement, builder: Builder): void {
  const { rules } = builder.shape;
  const first = rules.length;
  kind.parse(statement, builder);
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
  for (const statement of splitStatements(text)) {
    const kind = kindOf(statement, shape);
    if (Object.values<Kind>(RULE_KINDS).includes(kind)) rules.push([kind, statement]);
    else kind.parse(statement, builder);
  }
  for (const [kind, statement] of rules) parseRule(kind, statement, builder);
  if (builder.block.parts.length === 0)
    throw new GridError(
      "bad-shape",
      "found no line of numbers and no grid, expected a shape such as n m; n x m chars .#",
    );
  builder.finish();
  addLowerBounds(builder);
  keepBoundsWithoutLines(builder);
  settleBounds(shape);
  return shape;
}
