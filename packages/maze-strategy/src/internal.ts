// For the judge, the command and the site. This is not public API, and can change in any release.
export { MAZE_FAMILIES } from "./generate";
export { EMPTY, GOAL, isStart, STONE, WALL, withoutStones } from "./maze";
export { findWorstStart } from "./worst-start";
export { composeMaze } from "./draw";
export { drawFailedStones, drawFailedWalk } from "./draw-failure";
export { describeWalk, explainCollapse, recordWalk } from "./draw-walk";
export { isMovingAiMap } from "./moving-ai";
