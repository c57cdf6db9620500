// Drafts a shape from sample inputs.
import { isGridError } from "@grid/grid-io";
import { parseShape } from "../language/parse-shape";
import { findSpace } from "../making/space";
import { readInput } from "../read";
import type { Shape } from "../shape";
import { advise } from "./advice";
import { refuse, refuseAt, refuseStrangeLines } from "./refusal";
import { type SampleText, splitSample } from "./samples";
import { findLayouts } from "./search";
import { writeStatements } from "./write";

interface Draft {
  /** The text of a shape, with one statement on each line. */
  readonly shape: string;
  /** Sentences on what to add from the statement, and on what was a guess. */
  readonly advice: readonly string[];
}

/** The reader has the last word, since it may take some signs for quotes, brackets or a fence. */
function verify(shape: Shape, { name, text }: SampleText): void {
  try {
    readInput(shape, text);
  } catch (error) {
    if (!isGridError(error)) throw error;
    refuse(name, error.line ?? 1, "signs that a shape would not read as they are written");
  }
}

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
  for (const sample of texts) verify(shape, sample);
  return { shape: text, advice: advise(layouts, statements, findSpace(shape)) };
}
