// How a solution's output is read. Unlike input, it is held to the contest's format: only line
// ends, a byte-order mark and trailing blanks are forgiven.
import type { Grid, Position } from "@grid/grid-io";
import { describePosition, type Size } from "@grid/grid-io/internal/geometry";
import { plural, quote } from "@grid/grid-io/internal/text";
import { decoderFor } from "./io/text";

export interface Fault {
  /** A stable name for the broken rule. */
  readonly rule: string;
  readonly message: string;
  readonly position?: Position;
  readonly neighbor?: Position;
}

/** The rule that an answer breaks when it cannot even be read. */
export const FORMAT = "format";

/** Not `trimEnd`, which would also forgive no-break spaces and other text. */
export function dropTrailingBlanks(text: string): string {
  let end = text.length;
  while (end > 0 && " \t\r\n".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

export function readAnswer(bytes: Uint8Array): string[] {
  const text = dropTrailingBlanks(decoderFor(bytes).decode(bytes));
  return text === "" ? [] : text.split("\n").map(dropTrailingBlanks);
}

/** Takes an answer as a grid of a known size. Which letters are allowed is the problem's rule. */
export function readAnswerGrid(answer: readonly string[], { rows, cols }: Size): Grid | Fault {
  const fault = (message: string): Fault => ({ rule: FORMAT, message });
  const cells = new Uint8Array(rows * cols);
  for (const [row, line] of answer.entries()) {
    if (row === rows) return fault(`line ${row + 1}, ${quote(line)}, follows the last row`);
    if (line.length !== cols) {
      return fault(
        `row ${row + 1}, ${quote(line)}, has ${plural(line.length, "character")}, expected ${cols}`,
      );
    }
    for (let col = 0; col < cols; col++) {
      const code = line.charCodeAt(col);
      if (code > 126)
        return fault(
          `${describePosition({ row, col })} is ${quote(line[col])}, which is not ASCII`,
        );
      cells[row * cols + col] = code;
    }
  }
  if (answer.length < rows)
    return fault(`the output has ${plural(answer.length, "row")}, expected ${rows}`);
  return { rows, cols, cells };
}
