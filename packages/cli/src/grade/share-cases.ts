import { plural } from "@grid/grid-io/internal/text";
import { prepareCase, type TestCase } from "@grid/judge/internal";
import { UsageError } from "@grid/runner";
import pMap from "p-map";
import type { Context } from "../run/context";
import { showProgress } from "../run/print";
import { checkPoints, groupsOf, SIZES } from "./groups";
import type { GradeSettings } from "./settings";

const NOTHING_CHECKS =
  "nothing checks the answers, so any program that ends would pass. Give the tests their answers, as in tests/1.out beside tests/1.in, or add a right solution.* or a checker.* to the problem's folder";

/**
 * Makes each case once for the whole class, runs a reference on it if there is one, and groups it.
 * A case whose answer nothing checks is left out, since it would give points for any output.
 */
export async function sharingCases(
  context: Context<GradeSettings>,
): Promise<Context<GradeSettings>> {
  const { settings, rules, jobs } = context;
  const { groupsByFolder } = settings;
  // A name that is misspelled need not wait for the reference.
  if (!groupsByFolder) checkPoints(settings, SIZES);
  let [cases, unchecked]: [TestCase<unknown>[], number] = [[], 0];

  async function share(testCase: TestCase<unknown>): Promise<TestCase<unknown>[]> {
    const prepared = await prepareCase(rules, testCase);
    if (prepared?.isUnchecked) unchecked++;
    if (!prepared || prepared.isUnchecked) return [];
    const group = (groupsByFolder && testCase.group) || rules.groupOf(prepared.input);
    return [{ name: prepared.name, slug: testCase.slug, group, create: () => prepared.input }];
  }

  for (let more = context.cases; more.length > 0; more = rules.makeUp?.() ?? []) {
    const { length } = more;
    const shared = await pMap(
      more,
      (testCase, at) => {
        showProgress(`Preparing case ${at + 1} of ${length}`);
        return share(testCase);
      },
      { concurrency: jobs },
    ).finally(() => showProgress(""));
    cases = cases.concat(shared.flat());
  }
  const notes = [...context.notes, ...context.leftOut, ...(rules.conclude?.(true).notes ?? [])];
  if (cases.length === 0) throw new UsageError(NOTHING_CHECKS);
  if (unchecked > 0) notes.push(`Left out ${plural(unchecked, "case")} with no answer to check.`);
  checkPoints(settings, groupsOf(cases));
  return { ...context, notes, cases };
}
