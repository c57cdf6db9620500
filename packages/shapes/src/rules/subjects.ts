// What a rule such as `distinct(r, c)` is about: a grid by its label, or columns of a list by their names.
import type { Builder } from "../language/builder";
import { NAME } from "../language/read-terms";
import type { Statement } from "../language/statement";
import type { Grid } from "../parts/grid";
import type { List } from "../parts/list";

export interface Columns {
  readonly list: List;
  readonly cols: readonly number[];
}

/** Matches the start of a statement such as `sorted(`. A name is never followed by a parenthesis. */
export const findCall = (text: string, names: string): number =>
  text.search(new RegExp(`^(?:${names})\\s*\\(`));

/** Gives the rule's own name. */
export function openCall(statement: Statement): string {
  const name = statement.take(NAME) as string;
  statement.take(/\(/);
  return name;
}

export function closeCall(statement: Statement): void {
  statement.expect(/\)/, "a closing parenthesis");
  statement.expect(/$/, "the end of the statement");
}

/** Reads from `least` to `most` different names of one list. `otherwise` is what else could have stood first. */
export function readColumns(
  statement: Statement,
  builder: Builder,
  [least, most]: readonly [number, number],
  otherwise = "",
): Columns {
  let list: List | undefined;
  const cols: number[] = [];
  do {
    const from = statement.skipBlanks();
    const field = builder.findName(statement.take(NAME) ?? "");
    const own = field?.list as List | undefined;
    if (!field || !own || own !== (list ?? own))
      return statement.reject(
        list ? "a name from the same list" : `a name from a list${otherwise}`,
        from,
      );
    if (cols.includes(own.fields.indexOf(field))) statement.reject("another name", from);
    cols.push((list = own).fields.indexOf(field));
  } while (cols.length < most && statement.take(/,/));
  if (cols.length < least) statement.reject("a comma, and then another name from the list");
  return { list, cols };
}

/** Reads a whole statement such as `sorted(a)`. */
export function readSubject(
  statement: Statement,
  builder: Builder,
  mostNames: number,
): Grid | Columns {
  openCall(statement);
  const from = statement.skipBlanks();
  const grid = builder.labels.get(statement.take(NAME) ?? "") as Grid | undefined;
  if (!grid) statement.at = from;
  const subject =
    grid ??
    readColumns(
      statement,
      builder,
      [1, mostNames],
      ", or a grid's label, as in a: 1 x n ints 1..n",
    );
  closeCall(statement);
  return subject;
}
