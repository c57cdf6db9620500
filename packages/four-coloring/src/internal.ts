// For the judge, the command and the site. This is not public API, and can change in any release.
export { IMPOSSIBLE } from "./format";
export { COLORING_FAMILIES } from "./generate";
export { A, alphabetOf, colorsOf, MOST_COLORS } from "./palette";
