import { quote } from "@grid/grid-io/internal/text";
import { FAILED_LINE, REACHED_LINE } from "@grid/judge/internal";
import { createWalker } from "@grid/maze-strategy";
import type { Line, LineStream } from "../../io/line-stream";
import type { MazeFlags } from "./flags";
import { legendOf } from "./read";

const EXPECTED = `expected "y x k", "${REACHED_LINE}" or "${FAILED_LINE}"`;

/** Whether a line is meant as a row of a 2 x 2 maze and not as a turn. Either may have a typo. */
function isRow({ text, folded }: Line, named: string): boolean {
  const cells = [...text.replace(/[\s,;"]/g, "")];
  if (cells.length <= 2 && cells.some((cell) => named.includes(cell))) return true;
  if (/\d\D+\d/.test(folded)) return false;
  return (
    cells.length <= 2 ||
    /^[gs[`~]|[.#]/i.test(folded) ||
    cells.every((cell) => named.includes(cell))
  );
}

/**
 * Plays run 2, if that is what the lines hold. A maze of size 2 with no run number also begins
 * with `2`, so the next line decides.
 */
export function walkIfRunTwo(
  lines: LineStream,
  write: (text: string) => void,
  flags: MazeFlags,
): boolean {
  const first = lines.next();
  if (first?.folded !== "2") return false;
  let line = lines.next();
  const { wall = "", floor = "", goal } = legendOf(flags);
  if (line && isRow(line, wall + floor + (typeof goal === "string" ? goal : ""))) return false;

  const assertExact = (checked: Line): void => {
    if (!flags.strict || checked.isExact) return;
    const message = `found ${quote(checked.text)} with other blanks, characters or line ends, expected plain ASCII and LF`;
    lines.fail("not-strict", message, checked);
  };
  assertExact(first);
  const walker = createWalker();
  for (; line; line = lines.next()) {
    const turn = flags.strict ? line.folded : line.folded.replace(/ *[\t,;] *| +/g, " ");
    const isLast = turn === REACHED_LINE || turn === FAILED_LINE;
    if (!isLast && !/^[1-9]\d{0,8} [1-9]\d{0,8} [01]$/.test(turn)) {
      const message = `found ${quote(line.text)}, ${EXPECTED}, with y and x from 1 and k 0 or 1`;
      lines.fail("bad-turn", message, line);
    }
    assertExact(line);
    if (isLast) return true;
    const [y, x, k] = turn.split(" ").map(Number);
    write(`${walker.next({ row: y - 1, col: x - 1, stone: k === 1 })}\n`);
  }
  lines.fail("unfinished-walk", `found the end of the input in mid-walk, ${EXPECTED}`);
}
