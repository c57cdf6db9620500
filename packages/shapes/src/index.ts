// For the judge, which users import instead. These exports can change in any release.
export {
  describeNumbers,
  describeSize,
  hasSizes,
  measureLists,
  noteReach,
  showCase,
  sideOf,
} from "./describe";
export { draftFrom } from "./drafting/draft";
export { casesOf, writeFill } from "./fill";
export { hashLines, hashText, mix } from "./hash";
export type { Input } from "./input";
export { parseShape } from "./language/parse-shape";
export { findSpace, type Space } from "./making/space";
export { findLongestSide, planInputs } from "./making/suite";
export { type Bulk, compare } from "./order";
export { readInput } from "./read";
export type { Figure, Fill, Shape } from "./shape";
export {
  around,
  indicesWhere,
  overwrite,
  range,
  selectCells,
  type Selection,
  selectPosition,
  without,
} from "./shrinking/select-cells";
export { shrinkInput } from "./shrinking/shrink";
export { shrinkGrid } from "./shrinking/shrink-grid";
export type { Cut, Shrinker } from "./shrinking/shrinker";
export type { Whole } from "./whole";
