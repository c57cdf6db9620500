import { posix } from "node:path";
import { piecesOf, type TestName } from "./test-names";

export interface Pairing {
  /** The paths of each input's answers, by its own path. */
  readonly tests: ReadonlyMap<string, readonly string[]>;
  /** The files that are plainly answers, but to no input. */
  readonly strays: readonly string[];
}

/** All the items that score highest. */
function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const highest = Math.max(...items.map(score));
  return items.filter((item) => score(item) === highest);
}

function countDifferences(a: TestName, b: TestName): number {
  const [first, second] = [piecesOf(a.path), piecesOf(b.path)];
  const shared = first.filter((piece, at) => piece === second[at]);
  return Math.max(first.length, second.length) - shared.length;
}

/** A name that is in both `in` and `out` says nothing, even if it is `in01.txt` or `no-answer`. */
function settleRole(file: TestName, alike: readonly TestName[]): TestName {
  const isTwin = ({ path, folderRole }: TestName): boolean =>
    folderRole !== undefined &&
    folderRole !== file.folderRole &&
    posix.basename(path) === posix.basename(file.path);
  return file.folderRole && alike.some(isTwin) ? { ...file, role: file.folderRole } : file;
}

/** Gives each answer to the input with the same key, or if there are several, to the most alike. */
export function pairTests(files: readonly TestName[]): Pairing {
  const byKey = new Map<string, TestName[]>();
  for (const file of files) byKey.set(file.key, [...(byKey.get(file.key) ?? []), file]);

  const tests = new Map<string, string[]>();
  const strays: string[] = [];
  for (const alike of byKey.values()) {
    const settled = alike.map((file) => settleRole(file, alike));
    const inputs = settled.filter(({ role }) => role === "input");
    const answers = settled.filter(({ role }) => role === "answer");
    if (inputs.length === 0)
      strays.push(...answers.filter(({ isPlain }) => isPlain).map(({ path }) => path));
    for (const input of inputs) {
      const own = answers.filter((answer) =>
        best(inputs, (other) => -countDifferences(other, answer)).includes(input),
      );
      const paths = best(own, ({ firmness }) => firmness).map(({ path }) => path);
      if (input.isPlain || paths.length > 0) tests.set(input.path, paths);
    }
  }
  return { tests, strays };
}
