// Drafts a shape from sample inputs.
import { parseShape } from "../language/parse-shape";
import { findSpace } from "../making/space";
import { readInput } from "../read";
import { advise } from "./advice";
import { refuseAt, refuseStrangeLines } from "./refusal";
import { type SampleText, splitSample } from "./samples";
import { findLayouts } from "./search";
import { writeStatements } from "./write";

interface Draft {
  /** The text of a shape, with one statement on each line. */
  readonly shape: string;
  /** Sentences on what to add from the statement, and on what was a guess. */
  readonly advice: readonly string[];
}

/**
 * The reader would take seconds for a megabyte of short lines. It agrees with `splitSample` on what
 * each line holds, so past this many the search's own reading stands.
 */
const MOST_LINES_TO_VERIFY = 50_000;

/**
 * Gives a shape that reads all of one or more samples, and can make cases. Its work is bounded, and
 * otherwise linear in their length.
 *
 * Throws `empty-input`, or `no-layout` with the sample and the line at which none could go on.
 */
export function draftFrom(texts: readonly SampleText[]): Draft {
  const samples = texts.map(splitSample);
  refuseStrangeLines(samples);
  const { layouts, obstacle } = findLayouts(samples);
  if (layouts.length === 0) refuseAt(obstacle);
  const statements = writeStatements(layouts[0]);
  const text = [...statements.layout, ...statements.rules].map((line) => `${line}\n`).join("");
  const shape = parseShape(text);
  const lineCount = samples.reduce((sum, { lines }) => sum + lines.length, 0);
  if (lineCount <= MOST_LINES_TO_VERIFY) for (const sample of texts) readInput(shape, sample.text);
  return { shape: text, advice: advise(layouts, statements, findSpace(shape)) };
}
