/**
 * GameJam: follow instructions on a wrapping board until the path meets itself.
 *
 * @module gamejam-sim
 */
export { GridError, isGridError } from "@grid/grid-io";
export type { Direction, ParseOptions, Picture, Position } from "@grid/grid-io";
export { type Board, createBoard, type Match } from "./board";
export { formatMatch, parseMatch } from "./format";
export { generateMatch } from "./generate";
export { type Game, type MatchResult, play, playMatch, trace } from "./play";
export { scoreAllStarts } from "./score-all-starts";
export { drawMatch } from "./draw";
