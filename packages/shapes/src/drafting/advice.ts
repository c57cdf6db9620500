// What to add to a draft from the statement, and what it was unsure of.
import type { Space } from "../making/space";
import { max } from "../whole";
import type { Piece, Reading } from "./piece";
import { roundDown, roundUp } from "./ranges";
import type { Layout } from "./search";
import { isSameSlot } from "./sizes";
import { groupNames, type Statements, writeStatements } from "./write";

/** A single case can seldom bear out a layout that costs more. */
const MOST_SURE_COST = 26;

function adviseOnBounds({ spans }: Statements, { capped, bounds }: Space): string[] {
  // The number of cases may have a name that no shape can spell.
  const names = capped.filter((name) => name === "t" || spans.has(name));
  if (names.length === 0) return [];
  const reach = groupNames(names, (name) => `from ${bounds.least[name]} to ${bounds.most[name]}`)
    .map(([range, group]) => `${group.join(",")} ${range}`)
    .join(" and ");
  const outgrown = names.filter((name) => (spans.get(name)?.[1] ?? 0) > bounds.most[name]);
  const warning =
    outgrown.length > 0 ? `, though the samples go higher for ${outgrown.join(",")}` : "";
  const [name] = [...outgrown, ...names];
  const [least, most] = spans.get(name) ?? [1, 1];
  const example = `${roundDown(least)} <= ${name} <= ${roundUp(max(most, 1))}`;
  return [
    `Cases will have ${reach}${warning}. Add the statement's bounds, with lines such as: ${example}`,
  ];
}

function adviseOnTotal({ repeat }: Layout, { size }: Statements): string[] {
  return repeat.statement && size
    ? [`If the statement bounds a total over all cases, add a line such as: sum(${size}) <= 2*10^5`]
    : [];
}

function adviseOnConstants({ pieces }: Layout): string[] {
  const sizes = pieces.flatMap((piece) => piece.sizes).filter(({ slot }) => !slot);
  const constants = [...new Set(sizes.map(({ offset }) => offset))].join(" or ");
  return constants
    ? [
        `No number in the samples gives the size ${constants}, so the draft takes it to be the same in every input. If it varies, add a sample in which it differs.`,
      ]
    : [];
}

function isTransposed({ sizes }: Piece, other: Piece | undefined): boolean {
  const [rows, cols] = sizes.map(({ slot }) => slot);
  const [otherRows, otherCols] = other?.sizes.map(({ slot }) => slot) ?? [];
  if (!rows || !cols || isSameSlot(rows, cols)) return false;
  return isSameSlot(otherRows, cols) && isSameSlot(otherCols, rows);
}

function adviseOnRival(best: Layout, rival: Layout | undefined): string[] {
  if (!rival) return [];
  const lead = best.pieces.some((piece, at) => isTransposed(piece, rival.pieces[at]))
    ? "A square sample cannot tell rows from columns, so this layout fits too"
    : "Another layout fits the samples too";
  return [`${lead}: ${writeStatements(rival).layout.join("; ")}`];
}

function adviseOnChance({ cost, readings }: Layout): string[] {
  return cost > MOST_SURE_COST && readings.length === 1
    ? ["So long a layout may fit one sample by chance. Check each line against the statement."]
    : [];
}

function adviseOnBlankLines({ readings }: Layout): string[] {
  const hasGap = ({ sample: { places } }: Reading): boolean =>
    places[places.length - 1] - places[0] >= places.length;
  return readings.some(hasGap)
    ? ["A shape cannot say the samples' blank lines, so your programs must work without them."]
    : [];
}

/** A sentence that quotes a line of a shape ends with it, so that it is easy to copy. */
export function advise(
  [best, rival]: readonly Layout[],
  statements: Statements,
  space: Space,
): string[] {
  return [
    ...adviseOnBounds(statements, space),
    ...adviseOnTotal(best, statements),
    ...new Set(statements.advice),
    ...adviseOnConstants(best),
    ...adviseOnRival(best, rival),
    ...adviseOnChance(best),
    ...adviseOnBlankLines(best),
  ];
}
