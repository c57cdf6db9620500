import { drawColoring, drawPlan } from "@grid/four-coloring";
import { drawClaimOfImpossible, drawPlanCalledImpossible } from "@grid/four-coloring/internal";
import type { Grid, Picture } from "@grid/grid-io";
import { claimsImpossible, readAnswerGrid } from "@grid/judge/internal";
import { UsageError, within } from "@grid/runner";
import { Source } from "../../io/source";
import type { ColoringFlags } from "./flags";

/** Shows the output in the file that `--answer` names, or else our own. */
export function render(before: Grid, title: string, flags: ColoringFlags): Picture {
  const { colors = 4, answer, fill, seed } = flags;
  const draw = fill ? drawPlan : drawColoring;
  if (answer === undefined) return draw(before, { title, colors, seed });
  const source = new Source(answer, flags);
  const output = within(source.name, () => source.readText());
  if (claimsImpossible(output))
    return (fill ? drawPlanCalledImpossible : drawClaimOfImpossible)(before, { title, colors });
  const after = readAnswerGrid(output, before);
  if ("rule" in after) throw new UsageError(`${source.name}: ${after.message}`);
  return draw(before, { title, colors, after });
}
