// Pictures of outputs that may be wrong. Under a fault, nothing here speaks of success.
import type { Grid, Picture } from "@grid/grid-io";
import { assertDrawable, createPicture } from "@grid/picture";
import { drawAnswer, type Drawing, drawSolution } from "./draw";
import { IMPOSSIBLE } from "./format";

interface Options {
  readonly title: string;
  readonly colors: number;
}

function renameAnswer({ panels: [before, after], ...drawing }: Drawing, title: string): Drawing {
  return { ...drawing, panels: [before, { ...after, title }] };
}

/** The proof that there is no answer, or else an answer, under `caption`. */
function drawTruth(before: Grid, { title, colors }: Options, caption: string[]): Picture {
  const { hasAnswer, ...drawing } = drawSolution(before, colors);
  if (!hasAnswer) return createPicture({ ...drawing, title });
  return createPicture({ ...renameAnswer(drawing, "One possible answer"), title, caption });
}

/**
 * A case that the judge rejected, under a title that says why. It shows the program's own grid, or
 * without one what the program should have found.
 */
export function drawFailedColoring(
  before: Grid,
  options: Options & { readonly after?: Grid },
): Picture {
  assertDrawable(before, options);
  const { title, colors, after } = options;
  if (!after) return drawTruth(before, options, []);
  const drawing = renameAnswer(drawAnswer(before, after, colors), "Your answer");
  // The title names the first violation, so only more than one is news.
  const caption = (drawing.spots?.length ?? 0) > 1 ? drawing.caption : [];
  return createPicture({ ...drawing, title, caption });
}

/** An output of IMPOSSIBLE: its proof, or else an answer that refutes it. */
export function drawClaimOfImpossible(before: Grid, options: Options): Picture {
  assertDrawable(before, options);
  const caption = [`The output is ${IMPOSSIBLE}, which is wrong: this grid has an answer.`];
  return drawTruth(before, options, caption);
}
