// For the judge, the command and the site. This is not public API, and can change in any release.
export { formatAnswer } from "./answer";
export { CONTEST_SIDE } from "./format";
export { MATCH_FAMILIES } from "./generate";
export { drawFailedMatch } from "./draw";
