// How the answers of a search were spread. One in which nearly all are the same has shown little.
import { plural, quote } from "@grid/grid-io/internal/text";
import { hashText } from "@grid/shapes";
import type { Conclusion } from "../judging";

/** Fewer cases than this are no search. */
const LEAST_CASES = 5;
const NEARLY_ALL = 0.95;
const MOST_NAMED = 3;
const LONGEST_QUOTE = 24;
/** A longer output is one answer, whatever its lines. */
const LONGEST_SPLIT = 100_000;

/** An input may hold many cases, so lines that are all the same count as one answer. */
function simplify(output: string): string {
  const text = output.trim();
  if (text.length > LONGEST_SPLIT) return text;
  const lines = text.split(/\s*\n\s*/);
  return new Set(lines).size === 1 ? lines[0] : lines.join("\n");
}

export class Spread {
  private readonly tallies = new Map<string, { readonly shown: string; count: number }>();
  private total = 0;

  note(output: string): void {
    const answer = simplify(output);
    const key = `${answer.length} ${hashText(answer)}`;
    const tally = this.tallies.get(key) ?? {
      shown: answer
        ? quote(answer.slice(0, LONGEST_QUOTE + 1).replaceAll("\n", " "), LONGEST_QUOTE)
        : "empty",
      count: 0,
    };
    tally.count++;
    this.total++;
    this.tallies.set(key, tally);
  }

  describe(): Conclusion {
    const { total } = this;
    if (total < LEAST_CASES) return { notes: [] };
    const tallies = [...this.tallies.values()].sort(
      (a, b) => b.count - a.count || (a.shown < b.shown ? -1 : 1),
    );
    const [{ shown, count }] = tallies;
    if (count >= NEARLY_ALL * total) {
      const share = count === total ? "Every answer was" : `${count} of the ${total} answers were`;
      const warning = `${share} ${shown}, so this search has shown little. It needs inputs with other answers, as from tighter bounds or a generator.`;
      return { warning, notes: [] };
    }
    if (count === 1) return { notes: [`All ${total} answers were different.`] };
    const common = tallies
      .slice(0, MOST_NAMED)
      .filter((tally) => tally.count > 1)
      .map((tally) => `${tally.shown} in ${plural(tally.count, "case")}`);
    const lead = tallies.length > common.length ? ", most often" : ":";
    return {
      notes: [`There were ${tallies.length} different answers${lead} ${common.join(", ")}.`],
    };
  }
}
