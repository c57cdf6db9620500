import type { MatchResult } from "./play";

/** The contest's output, without its newline. */
export function formatAnswer({ winner, goorm, player }: MatchResult): string {
  return `${winner} ${Math.max(goorm, player)}`;
}
