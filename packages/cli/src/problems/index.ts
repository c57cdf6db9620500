import type { Problem } from "../problem";
import { coloring } from "./coloring";
import { gamejam } from "./gamejam";
import { maze } from "./maze";

export const PROBLEMS: readonly Problem[] = [maze, gamejam, coloring];
