// For the judge, the command and the site. This is not public API, and can change in any release.
export { CONTEST_SIDE, IMPOSSIBLE } from "./format";
export { COLORING_FAMILIES } from "./generate";
export { alphabetOf, colorsOf, MOST_COLORS, THREE_LETTER_SUM } from "./palette";
export { fillOrBlame } from "./fill-coloring";
export { HOLE, TO_FILL } from "./plan";
export type { BranchOutline, ProofOutline } from "./proof";
export { hasAnswer, solveOrOutline } from "./solve";
export { describePlanViolation, describeViolation } from "./describe-violation";
export { drawClaimOfImpossible, drawFailedColoring } from "./draw-failure";
export { drawPlanCalledImpossible } from "./draw-plan";
