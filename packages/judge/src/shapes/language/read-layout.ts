// The statements that say what an input consists of.
import { isGridError } from "@grid/grid-io";
import { type Part, type Shape, TESTS, type Variable } from "../shape";
import { constant, type Term, variablesOf } from "../term";
import { nearest, toValueSet } from "../value-set";
import { refuseAmbiguity } from "./ambiguity";
import { KEYWORD, NAME, readInteger, readTerm, readValues } from "./read-terms";
import type { Statement } from "./statement";

export interface Layout {
  repeat?: Shape["repeat"];
  readonly variables: Variable[];
  readonly parts: Part[];
}

function readNewName(statement: Statement, { variables }: Layout): string {
  const name = statement.expect(NAME, "a name, with blanks between names");
  const from = statement.at - name.length;
  if (KEYWORD.test(name)) statement.reject("a name that is not a keyword", from);
  if (variables.some((known) => known.name === name))
    statement.reject("a name that is not in use yet", from);
  return name;
}

function readNewNames(statement: Statement, layout: Layout, part?: number): number[] {
  const indices = [];
  do
    indices.push(
      layout.variables.push({ name: readNewName(statement, layout), role: "number", part }) - 1,
    );
  while (statement.take(/$/) === undefined);
  return indices;
}

function markSizes(
  statement: Statement,
  { variables }: Layout,
  role: "side" | "length",
  ...terms: Term[]
): void {
  for (const variable of variablesOf(...terms).map((index) => variables[index])) {
    if (variable.part !== undefined)
      statement.fail(`found ${variable.name} in a size, expected a name that is not in a list`);
    if (variable.role !== "side") variable.role = role;
  }
}

/** A `×` divides the two sizes, unless an `x` does. */
function readSides(statement: Statement, { variables }: Layout): [Term, Term] {
  const read = (times: RegExp, divider: RegExp): [Term, Term] => {
    statement.at = 0;
    const rows = readTerm(statement, variables, times);
    statement.expect(divider, "an x between the rows and the columns");
    return [rows, readTerm(statement, variables, times)];
  };
  try {
    return read(/[*×]/, /x/);
  } catch (error) {
    if (!isGridError(error) || !statement.text.includes("×")) throw error;
    return read(/\*/, /×/);
  }
}

function readGrid(statement: Statement, layout: Layout): Part {
  const [rows, cols] = readSides(statement, layout);
  markSizes(statement, layout, "side", rows, cols);
  const isText = statement.expect(/(?:chars|ints)\b/, "chars or ints") === "chars";
  const from = statement.skipBlanks();
  const written = statement.text.slice(from);
  const ranges = readValues(statement, isText);
  refuseAmbiguity(statement, from, isText);
  const values = toValueSet(ranges);
  const plain = isText ? ranges[0][0] : nearest(values, 0);
  return { kind: "grid", rows, cols, isText, values, plain, written };
}

function readList(statement: Statement, layout: Layout): Part {
  const rows = readTerm(statement, layout.variables);
  markSizes(statement, layout, "length", rows);
  statement.expect(/lines\b/, "the word lines");
  const variables = readNewNames(statement, layout, layout.parts.length);
  return { kind: "list", rows, cols: constant(variables.length), variables };
}

function readRepeat(statement: Statement, layout: Layout): Shape["repeat"] {
  if (!statement.take(/cases\b/)) {
    layout.variables[TESTS] = { name: readNewName(statement, layout), role: "length" };
    statement.expect(/cases\b/, "the word cases");
    statement.expectEnd();
    return "counted";
  }
  statement.expect(/until\b/, "until, as in cases until 0 0; or write t cases");
  if (statement.take(/end$/)) return "end";
  const last = [];
  do last.push(readInteger(statement));
  while (statement.take(/$/) === undefined);
  return last;
}

/** No line of numbers begins with a number or a known name, so this is best refused as a grid. */
function isMistypedGrid(text: string, { variables }: Layout): boolean {
  const [, first] = /^(\w+)\s*(?:x\s|×)/.exec(text) ?? [];
  return (
    !/\blines\b/.test(text) && (/^\d/.test(first) || variables.some(({ name }) => name === first))
  );
}

export function readLayout(statements: readonly Statement[]): Layout {
  const layout: Layout = {
    variables: [{ name: "the number of cases", role: "length" }],
    parts: [],
  };
  for (const statement of statements) {
    const { text } = statement;
    if (/\b(?:chars|ints)\b/.test(text) || isMistypedGrid(text, layout))
      layout.parts.push(readGrid(statement, layout));
    else if (/\blines\b/.test(text)) layout.parts.push(readList(statement, layout));
    else if (!/\bcases\b/.test(text))
      layout.parts.push({ kind: "line", variables: readNewNames(statement, layout) });
    else if (statement === statements[0]) layout.repeat = readRepeat(statement, layout);
    else statement.fail("found cases after another statement, expected it only as the first");
  }
  return layout;
}
