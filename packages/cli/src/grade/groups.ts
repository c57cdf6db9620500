// Cases are graded in groups, each of which counts only if all of it is passed.
import { type Results, runCases, type Session } from "@grid/judge/internal";
import { byName, UsageError } from "@grid/runner";
import type { Group, Row } from "./row";
import type { GradeSettings } from "./settings";

export const SIZES = ["small", "medium", "large"];

/** The groups that have a case: those of size first. */
export function groupsOf(cases: readonly { readonly group?: string }[]): string[] {
  const names = new Set(cases.flatMap(({ group }) => group ?? []));
  const others = [...names].filter((name) => !SIZES.includes(name)).sort(byName);
  return [...SIZES.filter((name) => names.has(name)), ...others];
}

export function checkPoints({ points }: GradeSettings, groups: readonly string[]): void {
  for (const name of points?.keys() ?? []) {
    if (groups.includes(name)) continue;
    const fault = SIZES.includes(name)
      ? `no case is ${name}, of those whose answer is checked`
      : `there is no group ${name}`;
    throw new UsageError(`cannot give --points: ${fault}; expected one of ${groups.join(", ")}`);
  }
}

/**
 * Runs every case, until timeouts come in a row. Even then, each group that has not failed goes on
 * until it does, so that one group's timeouts never cost another its points. Cases not run are holes.
 */
export async function runGroups(session: Session): Promise<Results> {
  const { cases } = session;
  const { results: first, finding } = await runCases({ ...session, isExhaustive: true });
  const results = [...first];
  for (const group of groupsOf(cases)) {
    const own = [...cases.keys()].filter((at) => cases[at].group === group);
    if (own.some((at) => results[at] && results[at].verdict !== "AC")) continue;
    const rest = own.filter((at) => !results[at]);
    const more = await runCases({ ...session, cases: rest.map((at) => cases[at]) });
    more.results.forEach((result, at) => (results[rest[at]] = result));
  }
  return { results, finding };
}

export function sumPoints(points: readonly (number | undefined)[]): number {
  // Rounding keeps 0.1 + 0.2 from showing as 0.30000000000000004.
  return Number(points.reduce<number>((sum, own = 0) => sum + own, 0).toFixed(9));
}

export function scoreCases(
  cases: Row["cases"],
  { points }: GradeSettings,
): Pick<Row, "groups" | "score"> {
  const groups = groupsOf(cases).map((name): Group => {
    const own = cases.filter(({ group }) => group === name);
    const passed = own.filter(({ verdict }) => verdict === "AC").length;
    return {
      name,
      ok: passed === own.length,
      passed,
      total: own.length,
      points: points?.get(name),
    };
  });
  return {
    groups,
    score: points && sumPoints(groups.map((group) => (group.ok ? group.points : 0))),
  };
}
