import { drawMatch, type Match } from "@grid/gamejam-sim";
import type { Picture } from "@grid/grid-io";

export function drawFailure(match: Match, title: string): Picture {
  return drawMatch(match, { title });
}
