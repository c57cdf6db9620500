// For the judge, the command and the site. This is not public API, and can change in any release.
export { IMPOSSIBLE } from "./format";
export { COLORING_FAMILIES } from "./generate";
export { A, alphabetOf, colorsOf, MOST_COLORS } from "./palette";
export { fillOrBlame } from "./fill-coloring";
export { FEWEST_PLAN_COLORS, HOLE, TO_FILL, WHY_NOT_FEWER } from "./plan";
export { hasAnswer } from "./solve";
export { describeViolation } from "./describe-violation";
export { drawClaimOfImpossible, drawFailedColoring } from "./draw-failure";
