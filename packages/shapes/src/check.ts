import { fillsIn } from "./fill";
import type { Fill, Rule } from "./shape";
import type { Values } from "./term";

export interface Breach {
  readonly rule: Rule;
  /** The numbers that break it. */
  readonly values: Values;
  readonly offset?: number;
}

/** The values under which a rule must hold: once, or for each line of its list. */
export function valuesFor({ list }: Pick<Rule, "list">, fill: Fill): Iterable<Values> {
  return list?.valuesIn(fill) ?? [fill.values];
}

/** Gives a rule that some numbers break. It passes over those that need contents, or a name that has no value yet. */
export function findBroken(rules: readonly Rule[], values: Values): Rule | undefined {
  const isKnown = (name: string): boolean => Object.hasOwn(values, name);
  return rules.find(
    (rule) => !rule.needsContents && rule.names.every(isKnown) && !rule.holds(values),
  );
}

/** Gives a rule that an input breaks. Each cell is taken to hold one of its part's values. */
export function findBreach(fill: Fill): Breach | undefined {
  const { block, offset } = fill;
  const measured = { ...fill, values: { ...fill.values } };
  for (const { name, measure } of block.names) if (measure) measured.values[name] = measure(fill);
  // The rules of one list share a pass over its lines.
  for (const list of new Set(block.rules.map((rule) => rule.list))) {
    const rules = block.rules.filter((rule) => rule.list === list);
    for (const values of valuesFor({ list }, measured))
      for (const rule of rules) if (!rule.holds(values, fill)) return { rule, values, offset };
  }
  for (const inner of new Set(fillsIn(fill))) {
    const breach = findBreach(inner);
    if (breach) return breach;
  }
  return undefined;
}
