// How a solution's output is read. Unlike input, it is held to the contest's format: only line
// ends and trailing blanks are forgiven.
import type { Grid, Position } from "@grid/grid-io";
import { describePosition, type Size } from "@grid/grid-io/internal/geometry";
import { CARRIAGE_RETURN, LINE_FEED, plural, quote, SPACE, TAB } from "@grid/grid-io/internal/text";

export interface Fault {
  /** A stable name for the broken rule. */
  readonly rule: string;
  readonly message: string;
  readonly position?: Position;
  readonly neighbor?: Position;
  /** Set if it is two decimals that differ so little that the problem may allow it. */
  readonly isClose?: boolean;
}

/** The rule that an answer breaks when it cannot even be read. */
export const FORMAT = "format";

/** Not `trimEnd`, which would also forgive no-break spaces and other text. */
export function dropTrailingBlanks(text: string): string {
  let end = text.length;
  for (; end > 0; end--) {
    const code = text.charCodeAt(end - 1);
    if (code !== SPACE && code !== TAB && code !== CARRIAGE_RETURN && code !== LINE_FEED) break;
  }
  return text.slice(0, end);
}

/** One line at a time, because an output can have more lines than an array can hold. */
export function* linesOf(output: string): Generator<string> {
  const text = dropTrailingBlanks(output);
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    yield dropTrailingBlanks(text.slice(start, end));
  }
}

/** Takes an output as a grid of a known size. Which letters are allowed is the problem's rule. */
export function readAnswerGrid(output: string, { rows, cols }: Size): Grid | Fault {
  const fault = (message: string): Fault => ({ rule: FORMAT, message });
  const cells = new Uint8Array(rows * cols);
  let row = 0;
  for (const line of linesOf(output)) {
    if (row === rows) return fault(`line ${row + 1}, ${quote(line)}, follows the last row`);
    if (line.length !== cols) {
      return fault(
        `row ${row + 1}, ${quote(line)}, has ${plural(line.length, "character")}, expected ${cols}`,
      );
    }
    for (let col = 0; col < cols; col++) {
      const code = line.charCodeAt(col);
      if (code > 126) {
        const position = { row, col };
        const message = `${describePosition(position)} is ${quote(line[col])}, which is not ASCII`;
        return { ...fault(message), position };
      }
      cells[row * cols + col] = code;
    }
    row++;
  }
  if (row < rows) return fault(`the output has ${plural(row, "row")}, expected ${rows}`);
  return { rows, cols, cells };
}
