/**
 * Maze Challenge: place stones in a maze so that a blind walker reaches the goal from anywhere.
 *
 * @module maze-strategy
 */
export { GridError, isGridError } from "@grid/grid-io";
export type { Direction, Grid, ParseOptions, Picture, Position } from "@grid/grid-io";
export { createMaze } from "./create-maze";
export { formatMaze, parseMaze } from "./format";
export { generateMaze } from "./generate";
export type { MazeLegend } from "./legend";
export type { Maze } from "./maze";
export { parseMovingAiMap } from "./moving-ai";
export { placeStones } from "./place-stones";
export { createReferee, type Referee } from "./referee";
export { runWalker, traceWalk, type Walk } from "./run-walker";
export { type Verification, verifyAllStarts } from "./verify-all-starts";
export { createWalker, type Observation, type Walker } from "./walker";
export { drawMaze } from "./draw";
