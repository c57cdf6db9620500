import type { Picture } from "@grid/grid-io";
import { drawMaze, type Maze } from "@grid/maze-strategy";
import { withoutStones } from "@grid/maze-strategy/internal";
import type { Fault } from "../../answer";
import type { WalkDialogue } from "./walk-dialogue";

export function drawRunOne(maze: Maze, _fault: Fault, title: string): Picture {
  return drawMaze(withoutStones(maze), { title });
}

export function drawRunTwo(walk: WalkDialogue, _fault: Fault, title: string): Picture {
  return drawMaze(walk.marked, { title, start: walk.start, attempts: walk.attempts });
}
