import { prepareCase, type TestCase } from "@grid/judge/internal";
import { UsageError } from "@grid/runner";
import pMap from "p-map";
import type { Context } from "../run/context";
import { showProgress } from "../run/print";
import { checkPoints, groupsOf, SIZES } from "./groups";
import type { GradeSettings } from "./settings";

type Shared = TestCase<unknown> & { readonly group: string; readonly isUnchecked?: boolean };

const NOTHING_CHECKS =
  "nothing checks the answers, so any program that ends would pass. Give the tests their answers, as in tests/1.out beside tests/1.in, or add a right solution.* or a checker.* to the problem's folder";

/**
 * Makes each case once for the whole class, runs a reference on it if there is one, and groups it.
 * A case whose answer nothing checks can cost a group its points, but never earns them alone.
 */
export async function sharingCases(
  context: Context<GradeSettings>,
): Promise<Context<GradeSettings>> {
  const { settings, rules, jobs } = context;
  const { groupsByFolder } = settings;
  // A name that is misspelled need not wait for the reference.
  if (!groupsByFolder) checkPoints(settings, SIZES);
  let shared: Shared[] = [];

  async function share(testCase: TestCase<unknown>): Promise<Shared[]> {
    const prepared = await prepareCase(rules, testCase);
    if (!prepared) return [];
    const { name, input, isUnchecked } = prepared;
    const group = (groupsByFolder && testCase.group) || rules.groupOf(input);
    return [{ name, slug: testCase.slug, group, isUnchecked, create: () => input }];
  }

  for (let more = context.cases; more.length > 0; more = rules.makeUp?.() ?? []) {
    const { length } = more;
    const round = await pMap(
      more,
      (testCase, at) => {
        showProgress(`Preparing case ${at + 1} of ${length}`);
        return share(testCase);
      },
      { concurrency: jobs },
    ).finally(() => showProgress(""));
    shared = shared.concat(round.flat());
  }
  const notes = [...context.notes, ...context.leftOut, ...(rules.conclude?.(true).notes ?? [])];
  const checked = shared.filter(({ isUnchecked }) => !isUnchecked);
  if (checked.length === 0) throw new UsageError(NOTHING_CHECKS);
  const groups = groupsOf(checked);
  checkPoints(settings, groups);
  if (checked.length < shared.length)
    notes.push(
      `There is an answer to check in only ${checked.length} of the ${shared.length} cases. The others fail only by a crash or a limit.`,
    );
  const cases = shared.map((one) =>
    groups.includes(one.group) ? one : { ...one, group: undefined },
  );
  return { ...context, notes, cases };
}
