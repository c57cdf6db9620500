import { quote } from "@grid/grid-io/internal/text";
import { createWalker } from "@grid/maze-strategy";
import { FAILED_LINE, REACHED_LINE } from "@grid/maze-strategy/internal";
import { LineStream } from "../../io/line-stream";
import { writeOutput } from "../../io/output";
import type { Source } from "../../io/source";
import type { CommonFlags } from "../../problem";

const EXPECTED = `expected "y x k", "${REACHED_LINE}" or "${FAILED_LINE}"`;

/**
 * Plays run 2, if that is what the source holds. A maze of size 2 with no run number also begins
 * with `2`, so the next line decides. Either way, what was read stays in the source.
 */
export function walkIfRunTwo(source: Source, { strict }: CommonFlags): boolean {
  const lines: LineStream = new LineStream(source);
  if (lines.next() !== "2") return false;
  let line = lines.next();
  if (line !== undefined && /^[.#gs,;]/i.test(line)) return false;

  const walker = createWalker();
  for (; line !== undefined; line = lines.next()) {
    const turn = strict ? line : line.replace(/ *[\t,;] *| +/g, " ");
    if (turn === REACHED_LINE || turn === FAILED_LINE) return true;
    const match = /^([1-9]\d{0,8}) ([1-9]\d{0,8}) ([01])$/.exec(turn);
    if (!match)
      lines.fail("bad-turn", `found ${quote(line)}, ${EXPECTED}, with y and x from 1 and k 0 or 1`);
    const [, y, x, k] = match.map(Number);
    writeOutput(`${walker.next({ row: y - 1, col: x - 1, stone: k === 1 })}\n`);
  }
  lines.fail("unfinished-walk", `found the end of the input in mid-walk, ${EXPECTED}`);
}
