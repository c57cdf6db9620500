// Solutions as people write them. The right ones differ from ours, and each wrong one is a right
// one with a single mistake.
import { COLORING } from "./coloring";
import { GAMEJAM } from "./gamejam";
import { MAZE } from "./maze";
import { THREE_COLORS } from "./three-colors";

export const PROGRAMS = {
  maze: MAZE,
  gamejam: GAMEJAM,
  coloring: COLORING,
  "coloring-3": THREE_COLORS,
};
