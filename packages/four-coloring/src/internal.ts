// For the judge, the command and the site. This is not public API, and can change in any release.
export { CONTEST_SIDE, IMPOSSIBLE } from "./format";
export { COLORING_FAMILIES } from "./generate";
export { alphabetOf, MOST_COLORS } from "./palette";
export { fillOrBlame } from "./fill-coloring";
export { HOLE, TO_FILL } from "./plan";
export { explainProof } from "./explain-proof";
export { hasAnswer, solveOrOutline } from "./solve";
export { describeViolation } from "./describe-violation";
export { drawClaimOfImpossible, drawFailedColoring } from "./draw-failure";
export { drawPlanCalledImpossible } from "./draw-plan";
