import { assertInput, decodeText, foldToAscii, type Input, INVISIBLE } from "./decode";
import { fail, failOnLine } from "./fail";
import type { Reader } from "./reader";
import { takeLine } from "./wrappers";

/** Starts at the first line that is not blank. */
export function createReader(
  input: Input,
  alphabet: string,
  legend = new Map<string, string>(),
): Reader {
  assertInput(input);
  const text = decodeText(input).replace(INVISIBLE, (found) => (legend.has(found) ? found : ""));
  const named = alphabet + [...legend.keys()].join("");
  // Moving to a line sets the rest.
  const reader = { text, alphabet, legend, named, end: 0, fences: 0 } as Partial<Reader> as Reader;
  nextLine(reader);
  if (!reader.line) fail(reader, "empty-input", "found an empty input, expected a grid", 0);
  return reader;
}

/**
 * Moves to the next line that is not blank. Nothing but separators is a spreadsheet's blank line,
 * and if the legend names a blank, only an empty line is one.
 */
export function nextLine(reader: Reader): void {
  const { text, legend } = reader;
  reader.gap = 0;
  for (let isLast = false; !isLast;) {
    isLast = reader.end === text.length;
    reader.gap += reader.nextGap;
    reader.raw = takeLine(reader);
    const fields = reader.sep ? reader.raw.replaceAll(reader.sep, ",") : reader.raw;
    reader.row = reader.line = foldToAscii(fields);
    if (legend.size > 0) {
      reader.row = fields.replace(
        /[^ ]/gu,
        (found) => legend.get(found) ?? legend.get(foldToAscii(found)) ?? foldToAscii(found),
      );
    }
    if (legend.has(" ") ? fields : /[^ \t,;]/.test(reader.row)) return;
    if (reader.inJson) failOnLine(reader, "bad-json", "a row of cells, or ]");
  }
}
