// What to add to a draft from the statement, and what it was unsure of.
import type { Space } from "../making/space";
import { roundDown, roundUp } from "./ranges";
import type { Layout } from "./search";
import { groupNames, type Statements, writeStatements } from "./write";

function adviseOnBounds({ spans }: Statements, { capped, bounds }: Space): string[] {
  // The number of cases may have a name that no shape can spell.
  const names = capped.filter((name) => /^\w+$/.test(name));
  if (names.length === 0) return [];
  const reach = groupNames(names, (name) => `from ${bounds.least[name]} to ${bounds.most[name]}`)
    .map(([range, group]) => `${group.join(",")} ${range}`)
    .join(", and ");
  const [least, most] = spans.get(names[0]) ?? [1, 1];
  const example = `${roundDown(least)} <= ${names[0]} <= ${roundUp(most)}`;
  return [
    `Add the statement's bounds, with lines such as "${example}". Until then, cases have ${reach}.`,
  ];
}

function adviseOnConstants({ pieces }: Layout): string[] {
  const constants = pieces.flatMap(({ sizes }) =>
    sizes.flatMap(({ slot, offset }) => (slot ? [] : offset)),
  );
  return [...new Set(constants)].map(
    (size) =>
      `No number in the samples gives the size ${size}, so it is taken to be the same in every input.`,
  );
}

function adviseOnRival({ layout }: Statements, rival: Layout | undefined): string[] {
  if (!rival) return [];
  const other = writeStatements(rival).layout.join("; ");
  if (other === layout.join("; ")) return [];
  return [`The samples also fit "${other}". See which layout the statement has.`];
}

/** The first layout is the one that was written. */
export function advise(layouts: readonly Layout[], statements: Statements, space: Space): string[] {
  return [
    ...adviseOnBounds(statements, space),
    ...new Set(statements.advice),
    ...adviseOnConstants(layouts[0]),
    ...adviseOnRival(statements, layouts[1]),
  ];
}
