/**
 * Grid Coloring: change every cell's letter, or fill a plan, so that no neighbors match.
 *
 * @module four-coloring
 */
export { GridError, isGridError } from "@grid/grid-io";
export type { Grid, ParseOptions, Picture, Position } from "@grid/grid-io";
export { fillColoring, type FillResult } from "./fill-coloring";
export { formatColoring, parseColoring, parsePlan } from "./format";
export { generateColoring } from "./generate";
export type { PaletteOptions } from "./palette";
export type { Proof, ProofStep } from "./proof";
export { recolor } from "./recolor";
export { type ColoringResult, solveColoring } from "./solve";
export { findPlanViolations, findViolations, type Violation } from "./violations";
export { drawColoring } from "./draw";
export { drawPlan } from "./draw-plan";
